import { HAND_SIZE, JOKER, rankOf, type Card } from './cards';
import { has, highest, only, sizeOf, straightTops, withoutHighest, type RankSet } from './rank-set';
import { highStrength, lowStrength, madeStrength, type Wheel } from './ranking';
import { hasFlush, majorBit, minorBit, shapeOf, type Shape } from './shape';

/** Seven cards as five and two. The cards are in no special order: `arrange` lays them out. */
export interface Setting {
  high: Card[];
  low: Card[];
}

/** Whether two settings would win, push and lose against exactly the same hands. */
export function sameStrength(a: Setting, b: Setting, wheel: Wheel): boolean {
  return lowStrength(a.low) === lowStrength(b.low) && highStrength(a.high, wheel) === highStrength(b.high, wheel);
}

/** Whether some five of the cards are a straight or a flush. */
export function hasMadeHand({ naturals, suitSizes, joker }: Shape): boolean {
  return straightTops(naturals, joker) !== 0 || hasFlush(suitSizes);
}

/** The strength of the straight or flush that is left without two of the cards, or 0. */
export function madeWithout(shape: Shape, a: Card, b: Card, wheel: Wheel): number {
  return madeStrength(
    shape.minors ^ minorBit(a) ^ minorBit(b),
    shape.majors ^ majorBit(a) ^ majorBit(b),
    shape.joker && a !== JOKER && b !== JOKER,
    wheel,
  );
}

/** A set of positions in a hand, one bit each, so the functions on a `RankSet` work on it too. */
type Positions = number;

const EVERY_POSITION: Positions = (1 << HAND_SIZE) - 1;

/** For each set of positions, the same as a list, padded to the size of a hand. */
const LISTS = new Uint8Array((EVERY_POSITION + 1) * HAND_SIZE);
for (let positions = 0; positions <= EVERY_POSITION; positions++) {
  LISTS.set(
    [0, 1, 2, 3, 4, 5, 6].filter((position) => has(positions, position)),
    positions * HAND_SIZE,
  );
}

function cardAt(cards: readonly Card[], positions: Positions, nth: number): Card {
  return cards[LISTS[positions * HAND_SIZE + nth] as number] as Card;
}

/** Of the cards at `candidates`, the two that have `ranks` and leave the highest High. */
function bestTwo(cards: readonly Card[], candidates: Positions, ranks: RankSet, wheel: Wheel): Positions {
  const shape = shapeOf(cards);
  // With no flush and no joker, equal cards leave equal hands.
  const allAlike = !shape.joker && !hasFlush(shape.suitSizes);
  let best = -1;
  let chosen = 0;
  for (let left = candidates; left; left = withoutHighest(left)) {
    for (let rest = withoutHighest(left); rest; rest = withoutHighest(rest)) {
      const a = cards[highest(left)] as Card;
      const b = cards[highest(rest)] as Card;
      if ((only(rankOf(a)) | only(rankOf(b))) !== ranks) continue;
      if (allAlike) return only(highest(left)) | only(highest(rest));
      // These settings all leave the same ranks in High, so only a straight or flush can tell them apart.
      const high = madeWithout(shape, a, b, wheel);
      if (high <= best) continue;
      best = high;
      chosen = only(highest(left)) | only(highest(rest));
    }
  }
  return chosen;
}

/** Of the settings whose Low has these one or two ranks, one with the highest High. */
export function settingWithLow(cards: readonly Card[], ranks: RankSet, wheel: Wheel): Setting {
  let candidates: Positions = 0;
  for (let i = 0; i < HAND_SIZE; i++) candidates |= ((ranks >> rankOf(cards[i] as Card)) & 1) << i;

  const two = sizeOf(candidates) === 2 ? candidates : bestTwo(cards, candidates, ranks, wheel);
  const five = EVERY_POSITION ^ two;
  // The higher card comes first. The sign of the difference picks it, because a branch here would often be mispredicted.
  const higher = (cardAt(cards, two, 0) - cardAt(cards, two, 1)) >>> 31;
  return {
    high: [
      cardAt(cards, five, 0),
      cardAt(cards, five, 1),
      cardAt(cards, five, 2),
      cardAt(cards, five, 3),
      cardAt(cards, five, 4),
    ],
    low: [cardAt(cards, two, higher), cardAt(cards, two, 1 - higher)],
  };
}
