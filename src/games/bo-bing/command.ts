import type { CommandGame } from '../../game-api/command-game';
import { boBing } from './words/en';
import { definition } from './definition';
import { houseRules } from './procedure/house-rules';

export const command: CommandGame = { ...definition, houses: houseRules, words: ['boBing', boBing] };
