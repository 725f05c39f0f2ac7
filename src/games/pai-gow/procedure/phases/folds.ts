import { defineMove, definePhase, judgeOf, placeSchema, type DutyOf, type PlaceMove } from '../phase';
import { hasOpenSideBet } from '../side-bets';
import type { PaiGowState } from '../state';

// A player throws in a hand. This has no `due` of its own, because its turn comes in the middle of settling.

const marks = {
  fold: { severity: 'major', then: 'stopped', step: 'settle', criterion: 'fold', skill: 'fold' },
} as const;

const duties = {
  'count-fold': { step: 'settle', words: 'countFold' },
  'discard-fold': { step: 'settle', words: 'discardFold' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

function countCards(state: PaiGowState, place: number): void {
  const hand = state.places[place]?.hand;
  if (hand && !hand.open) hand.counted = true;
}

/** Called as a hand leaves the table. */
export function checkFoldCounted(state: PaiGowState, place: number): void {
  const hand = state.places[place]?.hand;
  if (!hand?.folded || hand.counted) return;
  slip(state, 'fold', { case: 'uncounted', place }, { of: 'uncounted', severity: 'minor', then: 'stands' });
}

const moves = {
  /** Count a place's cards face down. */
  count: defineMove({ place: placeSchema }, (state, { place }) => countCards(state, place)),
};

type Duty = DutyOf<typeof moves, PlaceMove<'collect'>>;

/** Once a folded bet is taken, its cards are counted and discarded. */
export function foldDuty(state: PaiGowState): Duty | null {
  const place = state.plan.folds;
  const { player, hand } = state.places[place ?? -1] ?? {};
  if (place === null || !hand?.folded || !player?.result || hasOpenSideBet(state, place)) return null;
  return hand.counted
    ? duty('discard-fold', [{ type: 'collect', place }])
    : duty('count-fold', [{ type: 'count', place }]);
}

export const foldsPhase = definePhase({
  moves,
  marks,
  duties,
  steps: {},
});
