import { ACE, cardOf, HAND_SIZE, JOKER, KING, QUEEN, rankOf, SUIT_NUMBERS, type Card } from './cards';
import { hasMadeHand } from './hand-setting';
import { highest, only, runTops, sizeOf, straightTops, type RankSet } from './rank-set';
import { shapeOf, type Shape } from './shape';

/** The hands that a line of a side bet can ask for, best first. */
export const BET_HANDS = [
  'seven-straight-flush',
  'royal-match',
  'royal-ace-king',
  'five-aces',
  'royal-flush',
  'straight-flush',
  'four-of-a-kind',
  'full-house',
  'flush',
  'straight',
  'three-of-a-kind',
  'three-pair',
  'two-pair',
  'pair',
  'pai-gow',
] as const;
export type BetHand = (typeof BET_HANDS)[number];

/** One thing that a line asks of the cards. */
export interface Condition {
  /** The cards hold it, and may hold more. Only `pai-gow` is exact: no pair, straight or flush. */
  readonly hand: BetHand;
  /** The hand as it is set. Left out, it is all seven cards, however they are set. */
  readonly in?: 'high' | 'low';
  /** The rank of the hand's largest group, or else of its top card. */
  readonly ranks?: { readonly from: number; readonly to: number };
  /** Whether the hand needs the joker. */
  readonly joker?: 'with' | 'without';
  /** Five of the seven cards make the hand, and the other two are a pair. */
  readonly sparePair?: true;
}

/** The suit that makes a flush, and its ranks. */
function flushIn({ minors, majors, joker }: Shape): [suit: number, ranks: RankSet] {
  for (const suit of SUIT_NUMBERS) {
    const ranks = ((suit < 2 ? minors : majors) >> ((suit % 2) * 16)) & 0xffff;
    if (sizeOf(ranks) >= (joker ? 4 : 5)) return [suit, ranks];
  }
  return [-1, 0];
}

function topOf(ranks: RankSet): RankSet {
  return ranks && only(highest(ranks));
}

function suitedRanks(hand: BetHand, cards: readonly Card[], shape: Shape): RankSet {
  const [suit, ranks] = flushIn(shape);
  if (!ranks) return 0;
  if (hand === 'flush') return shape.joker ? only(ACE) : topOf(ranks);
  if (hand === 'seven-straight-flush') return runTops(ranks, shape.joker, HAND_SIZE);
  const tops = straightTops(ranks, shape.joker);
  if (hand === 'straight-flush') return topOf(tops);
  const partner = hand === 'royal-match' ? QUEEN : ACE;
  const matches = (other: number): boolean =>
    other !== suit && cards.includes(cardOf(KING, other)) && cards.includes(cardOf(partner, other));
  return hand === 'royal-flush' || SUIT_NUMBERS.some(matches) ? tops & only(ACE) : 0;
}

/** The ranks at which the cards hold a hand. There are none if they do not hold it. */
function ranksHeld(hand: BetHand, cards: readonly Card[]): RankSet {
  const shape = shapeOf(cards);
  const five = shape.fiveAces ? only(ACE) : 0;
  const fours = five | shape.quads;
  const threes = fours | shape.trips;
  const twos = threes | shape.pairs;
  switch (hand) {
    case 'five-aces':
      return five;
    case 'four-of-a-kind':
      return fours;
    case 'full-house':
      return sizeOf(twos) > 1 ? threes : 0;
    case 'straight':
      return topOf(straightTops(shape.naturals, shape.joker));
    case 'three-of-a-kind':
      return threes;
    case 'three-pair':
      return sizeOf(twos) > 2 ? topOf(twos) : 0;
    case 'two-pair':
      return sizeOf(twos) > 1 ? topOf(twos) : 0;
    case 'pair':
      return twos;
    case 'pai-gow':
      return twos || hasMadeHand(shape) ? 0 : topOf(shape.singles);
    default:
      return suitedRanks(hand, cards, shape);
  }
}

function holds({ hand, ranks, sparePair }: Condition, cards: readonly Card[]): boolean {
  const wanted = ranks ? only(ranks.to + 1) - only(ranks.from) : -1;
  if (!sparePair) return (ranksHeld(hand, cards) & wanted) !== 0;
  const leaves = (first: Card, second: Card): boolean =>
    first < second &&
    rankOf(first) === rankOf(second) &&
    (ranksHeld(
      hand,
      cards.filter((card) => card !== first && card !== second),
    ) &
      wanted) !==
      0;
  return cards.some((first) => cards.some((second) => leaves(first, second)));
}

/** Whether these cards meet a condition. The caller picks the cards that its `in` names. */
export function meets(condition: Condition, cards: readonly Card[]): boolean {
  if (!holds(condition, cards)) return false;
  if (!condition.joker) return true;
  // A joker that lies beside a natural hand is no part of it.
  const natural = cards.filter((card) => card !== JOKER);
  const needed = natural.length < cards.length && (condition.hand === 'pai-gow' || !holds(condition, natural));
  return needed === (condition.joker === 'with');
}
