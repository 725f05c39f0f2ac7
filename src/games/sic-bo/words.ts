import { addWords } from '../../text';
import { sicBo } from '../../text/en/sic-bo';

// The table, the house screens and the player's side can each be the first part of the game to load.
addWords('sicBo', sicBo, 'sic-bo/index');
