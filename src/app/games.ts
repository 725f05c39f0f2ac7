import type { GameUi } from '../game-api/game-ui';
import { boBingUi } from '../games/bo-bing/ui';
import { paiGowUi } from '../games/pai-gow/ui';
import { sicBoUi } from '../games/sic-bo/ui';

/** Only a game's entry loads with the app: the rest waits until it is opened. A link that names no game opens the first. */
export const GAMES: readonly GameUi[] = [paiGowUi, sicBoUi, boBingUi];
