import type { CommandGame } from '../command-game';
import { paiGow } from '../../text/en/pai-gow';
import { subject } from './exam';
import { houseRules } from './procedure/house-rules';

export const command: CommandGame = { ...subject, houses: houseRules, words: ['paiGow', paiGow] };
