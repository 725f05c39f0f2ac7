import { dealsStacks } from '../../../src/games/pai-gow/procedure/method';
import type { MoveOf } from '../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import type { Finger } from './finger';

type DealingMove = MoveOf<'load-shoe' | 'unload' | 'generate' | 'search' | 'remove-deck' | 'offer-bank'>;

/** Card by card, one stroke goes round the table for as long as cards are due. */
export async function dealRound(finger: Finger, places: readonly number[]): Promise<void> {
  if (places.length === 1) return finger.tap(`place-${places[0]}`);
  const points = new Map();
  for (const place of new Set(places)) points.set(place, await finger.at(`place-${place}`));
  await finger.stroke(places.map((place) => points.get(place)));
}

/** The moves that only some houses have. */
export function dealingGesture(finger: Finger, state: PaiGowState, move: DealingMove): Promise<void> {
  switch (move.type) {
    case 'load-shoe':
      return finger.drag('deck', 'shoe');
    case 'unload':
      return finger.drag('shuffled', 'place-0');
    case 'generate':
      return finger.tap('generate');
    case 'search':
      return finger.tap(`${dealsStacks(state) ? 'stack' : 'hand'}-${move.slot}`);
    case 'remove-deck':
      return finger.drag('deck', 'floor');
    case 'offer-bank':
      return finger.drag('marker', `place-${move.place}`);
  }
}
