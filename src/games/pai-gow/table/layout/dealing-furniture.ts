import { boxAt, shift, type Box, type Point } from '../../../../felt/geometry';
import { dealsStacks, methodOf } from '../../procedure/method';
import { DEALER, placeBeingSet, PLACES, type PaiGowState } from '../../procedure/state';
import type { Layout } from './layout';
import { placeAt, slotAt } from './positions';

declare module './layout' {
  interface Layout {
    /** Where a shoe stands, or a machine that only shuffles. It is the deck's usual place. */
    readonly stand?: Point;
  }
}

export const STAND = { width: 172, height: 100 } as const;
export const GENERATOR = { width: 132, height: 76 } as const;

/** Beside a shoe or a machine that only shuffles, the deck is handled in front of the dealer, clear of their own hand. */
export function withStand(layout: Layout, state: PaiGowState): Layout {
  const { shoe, shuffler } = methodOf(state);
  if (!shoe && !shuffler) return layout;
  // A stub that is left out moves aside when the dealer's boxes are needed.
  const boxesFree =
    state.delivered < PLACES || (state.places[DEALER]?.hand?.open === false && placeBeingSet(state) === null);
  const inFront = boxesFree && state.deck.at !== 'holder' && !liesInShoe(state);
  return { ...layout, stand: layout.deck, deck: inFront ? shift(layout.dealer, 42, 0) : layout.deck };
}

export function liesInShoe({ deck, dealing }: PaiGowState): boolean {
  return dealing.inShoe === true && deck.at === 'table';
}

export function standBox({ stand, deck }: Layout): Box {
  return boxAt(stand ?? deck, STAND.width, STAND.height);
}

/** The generator stands where the cup would. */
export function generatorAt({ saucer }: Layout): Point {
  return shift(saucer, 0, -12);
}

/** Where a deck that is to leave the game is put for the floor. It is the dealer's Low box, which is still empty. */
export function floorBox({ dealer }: Layout): Box {
  return boxAt(shift(dealer, 226, 0), 146, 104);
}

/** Where the cards of a slot lie: in the row, or at that place in a round that has no stacks. */
export function pileAt(layout: Layout, state: PaiGowState, slot: number): Point {
  return dealsStacks(state) ? slotAt(layout, slot) : placeAt(layout, slot);
}
