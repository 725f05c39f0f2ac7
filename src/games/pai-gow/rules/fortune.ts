import type { Cents } from '../../../engine/money';
import { ACE, cardOf, JOKER, KING, QUEEN, rankOf, SUIT_NUMBERS, suitOf, type Card } from './cards';
import { has, only, sizeOf, straightTops, type RankSet } from './rank-set';
import { shapeOf } from './shape';

/** The hands that a Fortune bet wins on, best first. Here three of a kind outranks a straight. */
export const FORTUNE_HANDS = [
  'natural-seven-straight-flush',
  'royal-match',
  'joker-seven-straight-flush',
  'five-aces',
  'royal-flush',
  'straight-flush',
  'four-of-a-kind',
  'full-house',
  'flush',
  'three-of-a-kind',
  'straight',
] as const;
export type FortuneHand = (typeof FORTUNE_HANDS)[number];

export interface Fortune {
  /** What each hand pays, to 1, and what it pays each other player who has an Envy button. */
  readonly pays: Readonly<Record<FortuneHand, { readonly odds: number; readonly envy: Cents }>>;
  /** The least Fortune bet that earns an Envy button. */
  readonly envyFrom: Cents;
}

/** The most common pay table. Its top three Envy sums are unconfirmed. */
export const COMMON_FORTUNE: Fortune = {
  pays: {
    'natural-seven-straight-flush': { odds: 8000, envy: 500_000 },
    'royal-match': { odds: 2000, envy: 100_000 },
    'joker-seven-straight-flush': { odds: 1000, envy: 50_000 },
    'five-aces': { odds: 400, envy: 25_000 },
    'royal-flush': { odds: 150, envy: 5000 },
    'straight-flush': { odds: 50, envy: 2000 },
    'four-of-a-kind': { odds: 25, envy: 500 },
    'full-house': { odds: 5, envy: 0 },
    flush: { odds: 4, envy: 0 },
    'three-of-a-kind': { odds: 3, envy: 0 },
    straight: { odds: 2, envy: 0 },
  },
  envyFrom: 500,
};

/** How many of all seven-card hands each is the best of. */
export const FORTUNE_WAYS: Readonly<Record<FortuneHand | 'nothing', number>> = {
  'natural-seven-straight-flush': 32,
  'royal-match': 72,
  'joker-seven-straight-flush': 196,
  'five-aces': 1128,
  'royal-flush': 26_020,
  'straight-flush': 184_644,
  'four-of-a-kind': 307_472,
  'full-house': 4_188_528,
  flush: 6_172_088,
  'three-of-a-kind': 7_672_500,
  straight: 11_034_204,
  nothing: 124_556_196,
};

/** The share of each Fortune bet that the house keeps in the long run, before Envy. */
export function fortuneEdge({ pays }: Fortune): number {
  const hands = Object.values(FORTUNE_WAYS).reduce((sum, ways) => sum + ways);
  return (
    FORTUNE_HANDS.reduce((kept, hand) => kept - FORTUNE_WAYS[hand] * pays[hand].odds, FORTUNE_WAYS.nothing) / hands
  );
}

const SEVEN_IN_A_ROW = 0x7f;

function ranksOfSuit(cards: readonly Card[], suit: number): RankSet {
  return cards.reduce(
    (ranks, card) => (card !== JOKER && suitOf(card) === suit ? ranks | only(rankOf(card)) : ranks),
    0,
  );
}

/** Whether `needed` of these ranks lie within one run of seven. The ace may be low. */
function withinSeven(ranks: RankSet, needed: number): boolean {
  const either = has(ranks, ACE) ? ranks | only(1) : ranks;
  return [1, 2, 3, 4, 5, 6, 7, 8].some((bottom) => sizeOf(either & (SEVEN_IN_A_ROW << bottom)) === needed);
}

/** The best hand in seven cards, however they are set. Null when a Fortune bet loses. */
export function fortuneHand(cards: readonly Card[]): FortuneHand | null {
  const { joker, naturals, fiveAces, quads, trips, pairs } = shapeOf(cards);
  const flushSuit = SUIT_NUMBERS.find((suit) => sizeOf(ranksOfSuit(cards, suit)) >= (joker ? 4 : 5));
  const suited = flushSuit === undefined ? 0 : ranksOfSuit(cards, flushSuit);
  const royal = has(straightTops(suited, joker), ACE);
  const match = (suit: number): boolean =>
    suit !== flushSuit && cards.includes(cardOf(KING, suit)) && cards.includes(cardOf(QUEEN, suit));

  if (withinSeven(suited, 7)) return 'natural-seven-straight-flush';
  if (royal && SUIT_NUMBERS.some(match)) return 'royal-match';
  if (joker && withinSeven(suited, 6)) return 'joker-seven-straight-flush';
  if (fiveAces) return 'five-aces';
  if (royal) return 'royal-flush';
  if (straightTops(suited, joker)) return 'straight-flush';
  if (quads) return 'four-of-a-kind';
  if (trips && sizeOf(trips | pairs) > 1) return 'full-house';
  if (suited) return 'flush';
  if (trips) return 'three-of-a-kind';
  return straightTops(naturals, joker) ? 'straight' : null;
}
