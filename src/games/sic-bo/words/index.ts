import { addWords } from '../../../i18n';
import { sicBo } from './en';

// The table, the house screens and the player's side can each be the first part of the game to load.
addWords('sicBo', sicBo, 'games/sic-bo/index');
