import type { CommandGame } from '../command-game';
import { sicBo } from '../../text/en/sic-bo';
import { subject } from './exam';
import { houseRules } from './procedure/house-rules';

export const command: CommandGame = { ...subject, houses: houseRules, words: ['sicBo', sicBo] };
