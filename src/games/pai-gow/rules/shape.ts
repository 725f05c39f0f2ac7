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
  /**
   * How many cards each suit has, a hexadecimal digit to a suit. The joker counts in all four, and in a fifth of its
   * own.
   */
  readonly suitSizes: number;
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
const SUIT_STEPS = Int32Array.from(DECK, (card) => (card === JOKER ? 0x11111 : 1 << (suitOf(card) * 4)));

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

/** What a card adds to `Shape.suitSizes`. */
export function suitStep(card: Card): number {
  return SUIT_STEPS[card] as number;
}

/** Whether some suit in `Shape.suitSizes` has five cards: adding three to it then makes eight. */
export function hasFlush(suitSizes: number): boolean {
  return ((suitSizes + 0x3333) & 0x8888) !== 0;
}

export function shapeOf(cards: readonly Card[]): Shape {
  let minors = 0;
  let majors = 0;
  let suitSizes = 0;
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i] as Card;
    minors |= minorBit(card);
    majors |= majorBit(card);
    suitSizes += suitStep(card);
  }
  const jokers = suitSizes >> 16;
  const extraAce = jokers << ACE;

  // The ranks held in at least one suit, two, three and four; then the same with the joker as one more ace.
  const eitherMinor = ranksIn(minors);
  const eitherMajor = ranksIn(majors);
  const bothMinors = minors & (minors >> 16);
  const bothMajors = majors & (majors >> 16);
  const one = eitherMinor | eitherMajor;
  const two = bothMinors | bothMajors | (eitherMinor & eitherMajor);
  const three = (bothMinors & eitherMajor) | (bothMajors & eitherMinor);
  const four = bothMinors & bothMajors;
  const once = one | extraAce;
  const twice = two | (one & extraAce);
  const thrice = three | (two & extraAce);
  const fourTimes = four | (three & extraAce);
  const fiveTimes = four & extraAce;
  return {
    singles: once ^ twice,
    pairs: twice ^ thrice,
    trips: thrice ^ fourTimes,
    quads: fourTimes ^ fiveTimes,
    fiveAces: fiveTimes === only(ACE),
    joker: jokers === 1,
    naturals: one,
    suitSizes,
    minors,
    majors,
  };
}
