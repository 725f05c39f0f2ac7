import { ACE, byRank, JOKER, rankOf, RANKS, type Card } from './cards';
import { has, highest, only, sizeOf, straightTops, withoutHighest, type RankSet } from './rank-set';
import { ranksIn, shapeOf, type Shape } from './shape';

export const WHEELS = ['second', 'lowest'] as const;
/** Where A-2-3-4-5 stands among straights: just under A-K-Q-J-10, or at the bottom. */
export type Wheel = (typeof WHEELS)[number];

/** Weakest first. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
  'five-aces',
] as const;
export type Category = (typeof CATEGORIES)[number];

// A strength is six hexadecimal digits: the category, then the ranks that break ties, padded with zeros. High and
// Low share the scale, and the padding is why High wins when Low runs out of cards first.
const CATEGORY_SHIFT = 20;
const FIRST_RANK_SHIFT = 16;
const SECOND_RANK_SHIFT = 12;

function weakest(category: Category): number {
  return CATEGORIES.indexOf(category) << CATEGORY_SHIFT;
}

const PAIR = weakest('pair');
const TWO_PAIR = weakest('two-pair');
const THREE_OF_A_KIND = weakest('three-of-a-kind');
const STRAIGHT = weakest('straight');
const FLUSH = weakest('flush');
const FULL_HOUSE = weakest('full-house');
const FOUR_OF_A_KIND = weakest('four-of-a-kind');
const STRAIGHT_FLUSH = weakest('straight-flush');
const FIVE_ACES = weakest('five-aces');

export const WHEEL_TOP = 5;
const EVERY_RANK: RankSet = 0x7ffc;

function tieBreak(groups: RankSet, others: RankSet): number {
  let digits = 0;
  let shift = FIRST_RANK_SHIFT;
  for (let left = groups; left; left = withoutHighest(left), shift -= 4) digits |= highest(left) << shift;
  for (let left = others; left; left = withoutHighest(left), shift -= 4) digits |= highest(left) << shift;
  return digits;
}

function bestTop(tops: RankSet, wheel: Wheel): number {
  return wheel === 'second' && has(tops, WHEEL_TOP) && !has(tops, ACE) ? WHEEL_TOP : highest(tops);
}

function straightTieBreak(top: number, wheel: Wheel): number {
  // The ace-high straight moves up one, to leave room for the wheel beneath it.
  if (top === ACE) return (ACE + 1) << FIRST_RANK_SHIFT;
  return (top === WHEEL_TOP && wheel === 'second' ? ACE : top) << FIRST_RANK_SHIFT;
}

/** The highest card of a straight or straight flush of this strength. */
export function topOfStraight(strength: number, wheel: Wheel): number {
  const top = (strength >> FIRST_RANK_SHIFT) & 15;
  return top > ACE ? ACE : top === ACE && wheel === 'second' ? WHEEL_TOP : top;
}

function jokerRankInFlush(naturals: RankSet): number {
  return highest(EVERY_RANK & ~naturals);
}

/** The strength of five cards, given as in `Shape`, as a straight, flush or straight flush. 0 if they are none. */
export function madeStrength(minors: number, majors: number, joker: boolean, wheel: Wheel): number {
  const ranks = ranksIn(minors | majors);
  if (sizeOf(ranks) !== (joker ? 4 : 5)) return 0;
  const suited = minors === ranks || majors === ranks || minors === ranks << 16 || majors === ranks << 16;
  const tops = straightTops(ranks, joker);
  if (tops) return (suited ? STRAIGHT_FLUSH : STRAIGHT) | straightTieBreak(bestTop(tops, wheel), wheel);
  if (!suited) return 0;
  return FLUSH | tieBreak(0, joker ? ranks | only(jokerRankInFlush(ranks)) : ranks);
}

function groupedStrength({ fiveAces, quads, trips, pairs, singles }: Shape): number {
  if (fiveAces) return FIVE_ACES;
  if (quads) return FOUR_OF_A_KIND | tieBreak(quads, singles);
  if (trips) return pairs ? FULL_HOUSE | tieBreak(trips, pairs) : THREE_OF_A_KIND | tieBreak(trips, singles);
  if (pairs) return (withoutHighest(pairs) ? TWO_PAIR : PAIR) | tieBreak(pairs, singles);
  return tieBreak(0, singles);
}

/** The stronger of two hands has the greater number, and equal numbers are a copy. */
export function highStrength(five: readonly Card[], wheel: Wheel): number {
  const shape = shapeOf(five);
  return madeStrength(shape.minors, shape.majors, shape.joker, wheel) || groupedStrength(shape);
}

/** The strength of a Low hand of these two ranks, in either order. */
export function lowOfRanks(a: number, b: number): number {
  if (a === b) return PAIR | (a << FIRST_RANK_SHIFT);
  return (Math.max(a, b) << FIRST_RANK_SHIFT) | (Math.min(a, b) << SECOND_RANK_SHIFT);
}

/** On the same scale as `highStrength`. */
export function lowStrength(two: readonly Card[]): number {
  return lowOfRanks(rankOf(two[0] as Card), rankOf(two[1] as Card));
}

/** Of five cards or of two. */
export function strengthOf(cards: readonly Card[], wheel: Wheel): number {
  return cards.length === 2 ? lowStrength(cards) : highStrength(cards, wheel);
}

/** Whether five cards can play as A-2-3-4-5, so that their strength depends on the house. */
export function isWheel(five: readonly Card[]): boolean {
  return highStrength(five, 'lowest') !== highStrength(five, 'second');
}

export function categoryOf(strength: number): Category {
  return CATEGORIES[strength >> CATEGORY_SHIFT] as Category;
}

export function isFoul(high: readonly Card[], low: readonly Card[], wheel: Wheel): boolean {
  return lowStrength(low) > highStrength(high, wheel);
}

/**
 * A hand as a dealer lays it out: groups first, then singles; a straight or flush from the top, joker where it plays.
 */
export function arrange(cards: readonly Card[], wheel: Wheel): Card[] {
  const { minors, majors, joker, naturals } = shapeOf(cards);
  if (cards.length !== 5 || !madeStrength(minors, majors, joker, wheel)) {
    const groupSize = (card: Card): number => cards.filter((other) => rankOf(other) === rankOf(card)).length;
    return byRank(cards).sort((a, b) => groupSize(b) - groupSize(a));
  }

  const tops = straightTops(naturals, joker);
  const top = bestTop(tops, wheel);
  const ranks = tops
    ? [top, top - 1, top - 2, top - 3, top === WHEEL_TOP ? ACE : top - 4]
    : RANKS.filter((rank) => has(naturals, rank) || (joker && rank === jokerRankInFlush(naturals))).reverse();
  return ranks.map((rank) => cards.find((card) => card !== JOKER && rankOf(card) === rank) ?? JOKER);
}
