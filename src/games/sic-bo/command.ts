import type { CommandGame } from '../../game-api/command-game';
import { sicBo } from './words/en';
import { subject } from './definition';
import { houseRules } from './procedure/house-rules';

export const command: CommandGame = { ...subject, houses: houseRules, words: ['sicBo', sicBo] };
