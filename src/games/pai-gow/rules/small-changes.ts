import { ACE, cardOf, DECK, JOKER, rankOf, SUIT_NUMBERS, suitOf, type Card } from './cards';
import { shapeOf } from './shape';
import { nameOfShape } from './shape-names';

export const CHANGE_KINDS = ['rank', 'joker', 'suit'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface SmallChange {
  readonly kind: ChangeKind;
  readonly cards: readonly Card[];
  /** For a change of rank, whether it went up or down. */
  readonly step: number;
}

/** Every card of one rank moves by a step, in its own suit. The joker becomes a card of a suit that is left. */
function stepped(cards: readonly Card[], rank: number, step: number): Card[] {
  const free = SUIT_NUMBERS.find((suit) => !cards.includes(cardOf(ACE, suit))) ?? 0;
  return cards.map((card) =>
    rankOf(card) === rank ? cardOf(rank + step, card === JOKER ? free : suitOf(card)) : card,
  );
}

/** The hands of the same shape that differ by one step of one rank, by the joker, or by one card's suit. */
export function smallChanges(cards: readonly Card[]): SmallChange[] {
  const ranks = [...new Set(cards.map(rankOf))];
  const swap = (kind: ChangeKind, out: Card, into: Card): SmallChange => ({
    kind,
    cards: cards.map((card) => (card === out ? into : card)),
    step: 0,
  });
  const changes: SmallChange[] = [
    ...ranks.flatMap((rank) =>
      [-1, 1]
        .filter((step) => rank + step >= 2 && rank + step <= ACE)
        .map((step) => ({ kind: 'rank' as const, cards: stepped(cards, rank, step), step })),
    ),
    ...(cards.includes(JOKER)
      ? DECK.map((card) => swap('joker', JOKER, card))
      : cards.map((card) => swap('joker', card, JOKER))),
    ...cards.flatMap((card) =>
      card === JOKER ? [] : SUIT_NUMBERS.map((suit) => swap('suit', card, cardOf(rankOf(card), suit))),
    ),
  ];
  const shape = nameOfShape(shapeOf(cards));
  return changes.filter(
    (change) =>
      new Set(change.cards).size === cards.length &&
      change.cards.some((card) => !cards.includes(card)) &&
      nameOfShape(shapeOf(change.cards)) === shape,
  );
}
