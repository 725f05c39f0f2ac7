import { duty, slip, type Duty } from '../judge';
import type { PaiGowState } from '../state';

export function countCards(state: PaiGowState, place: number): void {
  const hand = state.places[place]?.hand;
  if (hand && !hand.open) hand.counted = true;
}

/** Called as a hand leaves the table. */
export function checkFoldCounted(state: PaiGowState, place: number): void {
  const hand = state.places[place]?.hand;
  if (!hand?.folded || hand.counted) return;
  slip(state, 'fold', { case: 'uncounted', place }, { of: 'uncounted', severity: 'minor', then: 'stands' });
}

/** Once a folded bet is taken, its cards are counted and discarded. */
export function foldDuty(state: PaiGowState): Duty | null {
  const place = state.plan.folds;
  const { player, hand } = state.places[place ?? -1] ?? {};
  if (place === null || !hand?.folded || !player?.result || player.fortune?.result === null) return null;
  return hand.counted
    ? duty('settle', 'discard-fold', [{ type: 'collect', place }])
    : duty('settle', 'count-fold', [{ type: 'count', place }]);
}
