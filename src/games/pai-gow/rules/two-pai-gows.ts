import { memoize } from '../../../engine/memoize';
import { sizeOf } from './rank-set';
import type { Shape } from './shape';

/** What one rank adds to two hands' cards in the suits being watched, and in how many ways. */
type Step = readonly [first: number, second: number, ways: number];

const FIRST_ONLY: readonly Step[] = [
  [1, 0, 1],
  [0, 0, 3],
];
const SECOND_ONLY: readonly Step[] = [
  [0, 1, 1],
  [0, 0, 3],
];
/** A rank that both hands hold, when the same suit is watched in both, and when the suits differ. */
const SAME_SUIT: readonly Step[] = [
  [1, 0, 3],
  [0, 1, 3],
  [0, 0, 6],
];
const OTHER_SUIT: readonly Step[] = [
  [1, 1, 1],
  [1, 0, 2],
  [0, 1, 2],
  [0, 0, 7],
];

/** The ways to give each hand at least so many cards of its watched suit. */
function waysToReach([steps, ...rest]: readonly (readonly Step[])[], first: number, second: number): number {
  if (!steps) return Number(first <= 0 && second <= 0);
  return steps.reduce((sum, [a, b, ways]) => sum + ways * waysToReach(rest, first - a, second - b), 0);
}

/** The ways to suit two hands of single cards, `shared` ranks being in both, so that neither has a flush. */
function suitings(firstSize: number, secondSize: number, shared: number): number {
  const ranks = (both: readonly Step[]): (readonly Step[])[] => [
    ...Array<readonly Step[]>(shared).fill(both),
    ...Array<readonly Step[]>(firstSize - shared).fill(FIRST_ONLY),
    ...Array<readonly Step[]>(secondSize - shared).fill(SECOND_ONLY),
  ];
  // Six natural cards come with the joker, so either way a flush may leave out two.
  const [first, second] = [firstSize - 2, secondSize - 2];
  const [same, other] = [ranks(SAME_SUIT), ranks(OTHER_SUIT)];
  const eitherFlush = 4 * (waysToReach(same, first, 0) + waysToReach(same, 0, second));
  const bothFlush = 4 * waysToReach(same, first, second) + 12 * waysToReach(other, first, second);
  return waysToReach(same, 0, 0) - eitherFlush + bothFlush;
}

const byShared = memoize((naturals: number): number[] =>
  Array.from({ length: naturals + 1 }, (_, shared) => suitings(7, naturals, shared)),
);

/** In how many ways one deck can deal a pai gow of the first one's ranks, and another of any of the others' ranks. */
export function dealsOfTwoPaiGows(first: Shape, others: readonly Shape[]): number {
  const [plain, withJoker] = [byShared(7), byShared(6)];
  let deals = 0;
  for (const { joker, naturals } of others) {
    if (joker && first.joker) continue;
    deals += (joker || first.joker ? withJoker : plain)[sizeOf(naturals & first.naturals)] ?? 0;
  }
  return deals;
}
