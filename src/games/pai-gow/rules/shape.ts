import { ACE, DECK, JOKER, rankOf, suitOf, type Card } from './cards';
import { only, type RankSet } from './rank-set';

/** Some cards grouped by rank, with the joker as an ace, and by suit, without it. */
export interface Shape {
  readonly singles: RankSet;
  readonly pairs: RankSet;
  readonly trips: RankSet;
  readonly quads: RankSet;
  readonly fiveAces: boolean;
  readonly joker: boolean;
  /** The ranks held, leaving the joker out. */
  readonly naturals: RankSet;
  /** The ranks held in each suit, sixteen bits to a suit: clubs and diamonds, then hearts and spades. */
  readonly minors: number;
  readonly majors: number;
}

function bitsForSuitsFrom(firstSuit: number): Int32Array {
  return Int32Array.from(DECK, (card) => {
    const half = suitOf(card) - firstSuit;
    return card !== JOKER && (half === 0 || half === 1) ? only(rankOf(card)) << (half * 16) : 0;
  });
}

// Looked up, not worked out: a branch on a random card's suit is mispredicted half the time.
const MINOR_BITS = bitsForSuitsFrom(0);
const MAJOR_BITS = bitsForSuitsFrom(2);

/** A card's bit in `Shape.minors`, or 0. */
export function minorBit(card: Card): number {
  return MINOR_BITS[card] as number;
}

/** A card's bit in `Shape.majors`, or 0. */
export function majorBit(card: Card): number {
  return MAJOR_BITS[card] as number;
}

/** The ranks held in either suit of `Shape.minors` or `Shape.majors`. */
export function ranksIn(twoSuits: number): RankSet {
  return (twoSuits | (twoSuits >> 16)) & 0xffff;
}

export function shapeOf(cards: readonly Card[]): Shape {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let fourTimes = 0;
  let fiveTimes = 0;
  let minors = 0;
  let majors = 0;
  let joker = false;
  for (const card of cards) {
    const rank = only(rankOf(card));
    fiveTimes |= fourTimes & rank;
    fourTimes |= thrice & rank;
    thrice |= twice & rank;
    twice |= once & rank;
    once |= rank;
    minors |= minorBit(card);
    majors |= majorBit(card);
    if (card === JOKER) joker = true;
  }
  return {
    singles: once ^ twice,
    pairs: twice ^ thrice,
    trips: thrice ^ fourTimes,
    quads: fourTimes ^ fiveTimes,
    fiveAces: fiveTimes === only(ACE),
    joker,
    naturals: ranksIn(minors | majors),
    minors,
    majors,
  };
}
