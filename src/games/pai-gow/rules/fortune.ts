import type { Cents } from '../../../engine/money';
import type { Condition } from './bet-conditions';
import type { Card } from './cards';
import { lineFor, type SideBetTable } from './side-bet';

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

/** How many of all seven-card hands each of `FORTUNE_HANDS` is the best of. */
export const FORTUNE_WAYS: readonly number[] = [
  32, 72, 196, 1128, 26_020, 184_644, 307_472, 4_188_528, 6_172_088, 7_672_500, 11_034_204,
];

function conditionOf(hand: FortuneHand): Condition {
  if (hand === 'natural-seven-straight-flush') return { hand: 'seven-straight-flush', joker: 'without' };
  return hand === 'joker-seven-straight-flush' ? { hand: 'seven-straight-flush', joker: 'with' } : { hand };
}

const FORTUNE_LINES = FORTUNE_HANDS.map((hand) => ({ when: [conditionOf(hand)] }));

/** A house's `fortune` as a side bet like any other. Its lines are in the order of `FORTUNE_HANDS`. */
export function fortuneBet({ pays, envyFrom }: Fortune): SideBetTable {
  const lines = FORTUNE_HANDS.map((hand) => {
    const { odds, envy } = pays[hand];
    return { when: [conditionOf(hand)], pays: 'odds' as const, amount: odds, ...(envy > 0 && { envy }) };
  });
  return { name: 'Fortune', reads: 'player', lines, envyFrom };
}

/** The best hand in seven cards, however they are set. Null when a Fortune bet loses. */
export function fortuneHand(cards: readonly Card[]): FortuneHand | null {
  return FORTUNE_HANDS[lineFor(FORTUNE_LINES, { cards, setting: null })] ?? null;
}
