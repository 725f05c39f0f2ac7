import type { HouseStore } from '../storage/house-store';
import type { RoundStore } from '../storage/rounds/round-store';
import type { Address } from '../ui/address';
import type { GameUi } from './game-ui';

/** What the app hands to every screen. Only the app imports a game, so a screen finds its game in `games`. */
export interface ScreenProps {
  readonly address: Address;
  readonly games: readonly GameUi[];
  readonly store: RoundStore;
  readonly houses: HouseStore;
}
