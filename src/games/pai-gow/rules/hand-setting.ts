import { HAND_SIZE, JOKER, rankOf, type Card } from './cards';
import { has, highest, only, sizeOf, straightTops, withoutHighest, type RankSet } from './rank-set';
import { highStrength, lowOfRanks, lowStrength, madeStrength, ranksOfLow, type Wheel } from './ranking';
import { hasFlush, majorBit, minorBit, ranksIn, suitStep, type Shape } from './shape';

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

function madeWithout(shape: Shape, a: Card, b: Card, wheel: Wheel): number {
  return madeStrength(
    shape.minors ^ minorBit(a) ^ minorBit(b),
    shape.majors ^ majorBit(a) ^ majorBit(b),
    shape.joker && a !== JOKER && b !== JOKER,
    wheel,
  );
}

/** The cards that a made hand can do without. Only these can go to Low, so most of the 21 pairs need not be tried. */
function spareCards(cards: readonly Card[], shape: Shape): Positions {
  let spare = 0;
  for (let i = 0; i < HAND_SIZE; i++) {
    const card = cards[i] as Card;
    const naturals = ranksIn((shape.minors ^ minorBit(card)) | (shape.majors ^ majorBit(card)));
    const straight = straightTops(naturals, shape.joker && card !== JOKER) !== 0;
    spare |= (Number(straight) | Number(hasFlush(shape.suitSizes - suitStep(card)))) << i;
  }
  return spare;
}

/** The strength of the best Low that leaves a straight or flush in High, or 0 when there is no such setting. */
export function bestMadeLow(cards: readonly Card[], shape: Shape, wheel: Wheel): number {
  if (!hasMadeHand(shape)) return 0;
  let best = 0;
  const spare = spareCards(cards, shape);
  for (let left = spare; left; left = withoutHighest(left)) {
    const a = cards[highest(left)] as Card;
    for (let rest = withoutHighest(left); rest; rest = withoutHighest(rest)) {
      const b = cards[highest(rest)] as Card;
      const low = lowOfRanks(rankOf(a), rankOf(b));
      if (low > best && madeWithout(shape, a, b, wheel)) best = low;
    }
  }
  return best;
}

/** The strength of the best Low beside the highest straight or flush, in cards that hold one. */
export function lowBesideBestMade(cards: readonly Card[], shape: Shape, wheel: Wheel): number {
  let best = { high: 0, low: 0 };
  for (const [index, a] of cards.entries()) {
    for (const b of cards.slice(index + 1)) {
      const high = madeWithout(shape, a, b, wheel);
      const low = lowOfRanks(rankOf(a), rankOf(b));
      if (high > best.high || (high === best.high && low > best.low)) best = { high, low };
    }
  }
  return best.low;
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
function bestTwo(cards: readonly Card[], shape: Shape, candidates: Positions, ranks: RankSet, wheel: Wheel): Positions {
  let best = -1;
  let chosen = 0;
  for (let left = candidates; left; left = withoutHighest(left)) {
    for (let rest = withoutHighest(left); rest; rest = withoutHighest(rest)) {
      const a = cards[highest(left)] as Card;
      const b = cards[highest(rest)] as Card;
      if ((only(rankOf(a)) | only(rankOf(b))) !== ranks) continue;
      // These settings all leave the same ranks in High, so only a straight or flush can tell them apart.
      const high = madeWithout(shape, a, b, wheel);
      if (high <= best) continue;
      best = high;
      chosen = only(highest(left)) | only(highest(rest));
    }
  }
  return chosen;
}

/** Of the settings whose Low has the strength `low`, one with the highest High. */
export function settingWithLow(cards: readonly Card[], shape: Shape, low: number, wheel: Wheel): Setting {
  const ranks = ranksOfLow(low);
  let candidates: Positions = 0;
  for (let i = 0; i < HAND_SIZE; i++) candidates |= ((ranks >> rankOf(cards[i] as Card)) & 1) << i;

  const two = sizeOf(candidates) === 2 ? candidates : bestTwo(cards, shape, candidates, ranks, wheel);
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
