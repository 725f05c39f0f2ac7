import { expect, test } from 'vitest';
import {
  byRank,
  cardOf,
  DECK,
  formatCard,
  JOKER,
  parseCard,
  parseCards,
  parseHand,
  rankOf,
  suitOf,
  SUITS,
} from '../../../../src/games/pai-gow/rules/cards';
import { errorMessageOf } from '../../../formats/error-message';

test('the deck is 53 different cards, each of which reads back from its name', () => {
  expect(new Set(DECK.map(formatCard)).size).toBe(53);
  expect(DECK.map(formatCard).map(parseCard)).toEqual(DECK);
});

test('a card has its rank and suit, and the joker counts as an ace', () => {
  const card = parseCard('Qh');
  expect([rankOf(card), SUITS[suitOf(card)], cardOf(12, 2)]).toEqual([12, 'h', card]);
  expect(rankOf(JOKER)).toBe(14);
});

test.each([
  ['Ts', ['ts', 'TS', '10s', '10S', 't♠', '10♠\uFE0F', 'T♠\uFE0E', 'T♤']],
  ['Ah', ['a♥', 'A♥\uFE0F', 'A♡']],
  ['2d', ['2♦', '2♢']],
  ['Jc', ['j♣', 'J♧']],
  ['Jk', ['jk', 'JK', 'joker', 'Joker']],
])('%s has many spellings', (name, spellings) => {
  for (const spelling of spellings) expect(formatCard(parseCard(spelling))).toBe(name);
});

test.each(['', 'A', '1s', '11s', 'Ax', 'sA', 'Ass', 'jokers', '🃏'])('"%s" is not a card', (text) => {
  expect(errorMessageOf(() => parseCard(text))).toContain(`"${text}" is not a card`);
});

test('a hand may be parted by commas and any white space', () => {
  expect(parseHand(' As,Kd, 10h\t2c\u00a03c ,4c joker\r').map(formatCard).join(' ')).toBe('As Kd Th 2c 3c 4c Jk');
});

test.each([
  ['As Kd Th 2c 3c 4c', 'seven cards, not 6'],
  ['As Kd Th 2c 3c 4c 5c 6c', 'seven cards, not 8'],
  ['As Kd Th 2c 3c 4c 10♥', 'Th is there twice'],
  ['Jk Kd Th 2c 3c 4c joker', 'Jk is there twice'],
])('%s is refused', (text, cause) => {
  expect(errorMessageOf(() => parseHand(text))).toContain(cause);
});

test('an error quotes only the start of a long word', () => {
  expect(errorMessageOf(() => parseHand('x'.repeat(10_000))).length).toBeLessThan(150);
});

test('cards sort from the joker down', () => {
  expect(byRank(parseCards('2c As Jk Td')).map(formatCard)).toEqual(['Jk', 'As', 'Td', '2c']);
});
