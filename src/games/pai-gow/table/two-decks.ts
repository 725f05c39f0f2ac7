import type { Sprite } from '../../../felt/picture';
import { methodOf } from '../procedure/method';
import type { PaiGowState } from '../procedure/state';
import { withBack, type Back } from './art/backs';

/** The sprites of the decks in a machine have ids that begin with this, and choose their own backs. */
export const IN_MACHINE = 'machine-deck';

/** The backs of the deck that goes into the machine, and of the one that comes out. With one deck, both are red. */
export function backsOf(state: PaiGowState): { used: Back; fresh: Back } {
  if (!methodOf(state).twoDecks) return { used: 'red', fresh: 'red' };
  return state.deal % 2 === 0 ? { used: 'red', fresh: 'blue' } : { used: 'blue', fresh: 'red' };
}

export function backOnFelt(state: PaiGowState): Back {
  const changed = state.machine.number !== null || state.dealing.shuffler === 'emptied';
  return backsOf(state)[changed ? 'fresh' : 'used'];
}

/** Gives a sprite's cards the back of the deck that is on the felt. */
export function inDeckOf(state: PaiGowState, sprite: Sprite): Sprite {
  const back = backOnFelt(state);
  if (back === 'red' || sprite.id.startsWith(IN_MACHINE)) return sprite;
  return { ...sprite, art: withBack(sprite.art, back), ...(sprite.back && { back: withBack(sprite.back, back) }) };
}
