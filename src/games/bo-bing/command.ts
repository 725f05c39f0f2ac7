import type { CommandGame } from '../command-game';
import { boBing } from '../../text/en/bo-bing';
import { subject } from './exam';
import { houseRules } from './procedure/house-rules';

export const command: CommandGame = { ...subject, houses: houseRules, words: ['boBing', boBing] };
