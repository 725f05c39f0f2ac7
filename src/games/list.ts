import type { GameEntry } from '../screens/game-kit';
import { boBing } from './bo-bing/entry';
import { paiGow } from './pai-gow/entry';
import { sicBo } from './sic-bo/entry';

/** Only a game's entry loads with the app: the rest waits until it is opened. A link that names no game opens the first. */
export const GAMES: readonly GameEntry[] = [paiGow, sicBo, boBing];
