import type { GameEntry } from '../game-api/game-kit';
import { boBing } from '../games/bo-bing/entry';
import { paiGow } from '../games/pai-gow/entry';
import { sicBo } from '../games/sic-bo/entry';

/** Only a game's entry loads with the app: the rest waits until it is opened. A link that names no game opens the first. */
export const GAMES: readonly GameEntry[] = [paiGow, sicBo, boBing];
