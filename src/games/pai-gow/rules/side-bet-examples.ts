import { between, shuffled, type Random } from '../../../engine/random';
import type { Condition } from './bet-conditions';
import { ACE, cardOf, HAND_SIZE, JOKER, QUEEN, rankOf, RANKS, suitOf, SUIT_NUMBERS, type Card } from './cards';
import { fortuneCore } from './fortune-examples';
import type { LineHands } from './side-bet';

const PAIRS = { pair: 1, 'two-pair': 2, 'three-pair': 3 } as const;

/** Cards that often meet a condition, whatever is added to them. */
function coreOf({ hand, in: part, ranks, joker }: Condition, random: Random): Card[] {
  const top = between(random, ranks?.from ?? 2, ranks?.to ?? ACE);
  const downFromTop = [
    top,
    ...shuffled(
      random,
      RANKS.filter((rank) => rank < top),
    ),
  ];
  const groups = (count: number, size: number): Card[] =>
    downFromTop.slice(0, count).flatMap((rank) =>
      shuffled(random, SUIT_NUMBERS)
        .slice(0, size)
        .map((suit) => cardOf(rank, suit)),
    );
  const jokerFirst = (cards: Card[]): Card[] => (joker === 'with' ? cards.with(0, JOKER) : cards);
  switch (hand) {
    case 'pai-gow':
      return jokerFirst(groups(part === 'low' ? 2 : part ? 5 : HAND_SIZE, 1));
    case 'pair':
    case 'two-pair':
    case 'three-pair':
      return jokerFirst(groups(PAIRS[hand], 2));
    case 'three-of-a-kind':
      return jokerFirst(groups(1, 3));
    case 'four-of-a-kind':
      return jokerFirst(groups(1, 4));
    case 'seven-straight-flush':
      return fortuneCore(`${joker === 'with' ? 'joker' : 'natural'}-${hand}`, random);
    case 'royal-ace-king':
      return fortuneCore('royal-match', random).map((card, at) =>
        at > 4 && rankOf(card) === QUEEN ? cardOf(ACE, suitOf(card)) : card,
      );
    default:
      return fortuneCore(hand, random);
  }
}

/** Seven of the free cards that have a fair chance of fitting a line. The caller has to check. */
export function likelyHand({ when }: LineHands, free: readonly Card[], random: Random): Card[] {
  const cores = when.flatMap((condition) => [
    ...coreOf(condition, random),
    ...(condition.sparePair ? coreOf({ hand: 'pair' }, random) : []),
  ]);
  return [...new Set([...cores.filter((card) => free.includes(card)), ...shuffled(random, free)])].slice(0, HAND_SIZE);
}
