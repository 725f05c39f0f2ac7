import type { GameEntry } from '../game-api/game-ui';
import { boBing } from '../games/bo-bing/ui';
import { paiGow } from '../games/pai-gow/ui';
import { sicBo } from '../games/sic-bo/ui';

/** Only a game's entry loads with the app: the rest waits until it is opened. A link that names no game opens the first. */
export const GAMES: readonly GameEntry[] = [paiGow, sicBo, boBing];
