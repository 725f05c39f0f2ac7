import { between, pick, type Random } from '../../../../engine/random';
import { DECK, formatCard, JOKER } from '../../rules/cards';
import type { OpenDeck } from './state';

const SUITS = 'sdch';
const RANKS = 'A23456789TJQK';

function positionOf(card: number): number {
  const [rank = '', suit = ''] = formatCard(card);
  return card === JOKER ? DECK.length : SUITS.indexOf(suit) * RANKS.length + RANKS.indexOf(rank);
}

/** As it comes from its box: each suit from the ace to the king, and then the joker. */
export const NEW_DECK: OpenDeck = {
  cards: DECK.toSorted((a, b) => positionOf(a) - positionOf(b)),
  badBack: null,
  lying: 'stacked',
};

/** A new deck with a card missing, with a card in place of the next one, or with a damaged back. */
export function badDeck(random: Random): OpenDeck {
  const { cards } = NEW_DECK;
  const at = between(random, 0, SUITS.length - 1) * RANKS.length + between(random, 1, RANKS.length - 2);
  const flaw = pick(random, ['missing', 'twice', 'back'] as const);
  if (flaw === 'back') return { ...NEW_DECK, badBack: at };
  return {
    ...NEW_DECK,
    cards: [...cards.slice(0, at), ...cards.slice(flaw === 'twice' ? at - 1 : at, at), ...cards.slice(at + 1)],
  };
}
