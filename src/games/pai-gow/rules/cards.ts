import { InputError } from '../../../engine/input-error';

/** 0 to 51 run from the two of clubs to the ace of spades, rank by rank. 52 is the joker. */
export type Card = number;

export const JOKER: Card = 52;
export const DECK: readonly Card[] = Array.from({ length: 53 }, (_, card) => card);
export const HAND_SIZE = 7;

export const TEN = 10;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const ACE = 14;
export const RANKS: readonly number[] = Array.from({ length: 13 }, (_, index) => index + 2);
export const SUITS = ['c', 'd', 'h', 's'] as const;
export const SUIT_NUMBERS: readonly number[] = [0, 1, 2, 3];

export const RANK_LETTERS = '23456789TJQKA';
const SUIT_SPELLINGS = ['c♣♧', 'd♦♢', 'h♥♡', 's♠♤'];
const LONGEST_QUOTE = 20;

const RANK_OF = Uint8Array.from(DECK, (card) => Math.min(ACE, (card >> 2) + 2));

/** 2 to 14. The joker counts as an ace. */
export function rankOf(card: Card): number {
  return RANK_OF[card] as number;
}

/** An index into `SUITS`. It means nothing for the joker. */
export function suitOf(card: Card): number {
  return card & 3;
}

export function cardOf(rank: number, suit: number): Card {
  return (rank - 2) * 4 + suit;
}

/** High to low, with the joker first. */
export function byRank(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => b - a);
}

/** `As`, `Td`, `Jk`. */
export function formatCard(card: Card): string {
  return card === JOKER ? 'Jk' : `${RANK_LETTERS[rankOf(card) - 2]}${SUITS[suitOf(card)]}`;
}

/** A rank as a card's corner shows it. */
export function rankIndex(rank: number): string {
  return rank === TEN ? '10' : RANK_LETTERS.charAt(rank - 2);
}

/** The same ranks in other suits: `suitsFor` gives, for a rank, the suit that each suit becomes. */
export function resuited(cards: readonly Card[], suitsFor: (rank: number) => readonly number[]): Card[] {
  return cards.map((card) =>
    card === JOKER ? card : cardOf(rankOf(card), suitsFor(rankOf(card))[suitOf(card)] as number),
  );
}

/** `only` is the half of a card that the text is, if it lacks the other. */
export function notACard(text: string, only?: 'rank' | 'suit'): InputError {
  const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  // A control character would be quoted as nothing.
  return new InputError('notACard', { text: quoted.replace(/\p{Cc}/gu, '�'), ...(only && { case: only }) });
}

/** Reads a stored card: `Ts`, `10S`, `t♠`, `Jk` or `joker`. For what people type, see `typed-cards.ts`. */
export function parseCard(text: string): Card {
  // Phone keyboards put a variation selector after a suit sign.
  const plain = text.replace(/\uFE0E|\uFE0F/g, '').trim();
  if (/^(jk|joker)$/i.test(plain)) return JOKER;

  const [, rank, sign] = /^(10|[2-9tjqka])(.)$/.exec(plain.toLowerCase()) ?? [];
  const suit = sign ? SUIT_SPELLINGS.findIndex((spellings) => spellings.includes(sign)) : -1;
  if (!rank || suit < 0) throw notACard(plain);
  return cardOf(rank === '10' ? TEN : RANK_LETTERS.indexOf(rank.toUpperCase()) + 2, suit);
}

/** Reads any number of different cards, separated by spaces or commas. */
export function parseCards(text: string): Card[] {
  const cards: Card[] = [];
  for (const [word] of text.matchAll(/[^\s,]+/g)) {
    const card = parseCard(word);
    if (cards.includes(card)) throw new InputError('repeatedCard', { card: formatCard(card) });
    cards.push(card);
  }
  return cards;
}

export function asHand(cards: Card[]): Card[] {
  if (cards.length !== HAND_SIZE) throw new InputError('handSize', { found: cards.length });
  return cards;
}

/** Reads exactly seven different cards. */
export function parseHand(text: string): Card[] {
  return asHand(parseCards(text));
}
