import { between, pick, shuffled, type Random } from '../../../engine/random';
import { ACE, cardOf, DECK, HAND_SIZE, JOKER, KING, QUEEN, RANKS, SUIT_NUMBERS, TEN, type Card } from './cards';
import { fortuneHand, type FortuneHand } from './fortune';

/** Cards that usually make the hand, whatever is added to them. */
export function fortuneCore(hand: FortuneHand, random: Random): Card[] {
  const suits = shuffled(random, SUIT_NUMBERS);
  const [suit = 0, otherSuit = 1] = suits;
  const ranks = shuffled(random, RANKS);
  const [rank = 2, otherRank = 3] = ranks;
  const group = (of: number, size: number): Card[] => suits.slice(0, size).map((each) => cardOf(of, each));
  const run = (bottom: number, length: number, mixed = false): Card[] =>
    Array.from({ length }, (_, i) => cardOf(bottom + i === 1 ? ACE : bottom + i, mixed ? pick(random, suits) : suit));
  const joker = (cards: Card[], share = 0.4): Card[] =>
    random() < share ? cards.with(between(random, 0, cards.length - 1), JOKER) : cards;

  const cores: Record<FortuneHand, () => Card[]> = {
    'natural-seven-straight-flush': () => run(between(random, 1, 8), 7),
    'royal-match': () => [...joker(run(TEN, 5)), cardOf(KING, otherSuit), cardOf(QUEEN, otherSuit)],
    'joker-seven-straight-flush': () => joker(run(between(random, 1, 8), 7), 1),
    'five-aces': () => [...group(ACE, 4), JOKER],
    'royal-flush': () => joker(run(TEN, 5)),
    'straight-flush': () => joker(run(between(random, 1, 9), 5)),
    'four-of-a-kind': () => group(rank, 4),
    'full-house': () => [...group(rank, 3), ...group(otherRank, 2)],
    flush: () => joker(ranks.slice(0, 5).map((each) => cardOf(each, suit))),
    'three-of-a-kind': () => group(rank, 3),
    straight: () => joker(run(between(random, 1, TEN), 5, true)),
  };
  return cores[hand]();
}

/** A random seven cards whose best Fortune hand is this one. */
export function fortuneExample(hand: FortuneHand, random: Random): Card[] {
  for (;;) {
    const cards = [...new Set([...fortuneCore(hand, random), ...shuffled(random, DECK)])].slice(0, HAND_SIZE);
    if (fortuneHand(cards) === hand) return shuffled(random, cards);
  }
}
