import type { CommandGame } from '../../game-api/command-game';
import { sicBo } from './words/en';
import { definition } from './definition';
import { houseRules } from './procedure/house-rules';

export const command: CommandGame = { ...definition, houses: houseRules, words: ['sicBo', sicBo] };
