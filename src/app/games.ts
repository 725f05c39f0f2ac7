import type { GameUi } from '../game-api/game-ui';
import { boBingUi } from '../games/bo-bing/ui';
import { paiGowUi } from '../games/pai-gow/ui';
import { sicBoUi } from '../games/sic-bo/ui';

/** In the order of the home screen's list. A game's rules, table and words load only when it is opened. */
export const GAMES: readonly GameUi[] = [paiGowUi, sicBoUi, boBingUi];
