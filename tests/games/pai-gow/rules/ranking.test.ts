import { describe, expect, test } from 'vitest';
import { shuffled, stream } from '../../../../src/engine/random';
import { DECK, formatCard, parseCards } from '../../../../src/games/pai-gow/rules/cards';
import {
  arrange,
  categoryOf,
  highStrength,
  isFoul,
  lowStrength,
  WHEELS,
  type Wheel,
} from '../../../../src/games/pai-gow/rules/ranking';
import { order, valueOf } from './oracle';

const high = (text: string, wheel: Wheel = 'second') => highStrength(parseCards(text), wheel);
const low = (text: string) => lowStrength(parseCards(text));

function expectDescending(strengths: number[]): void {
  expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => b - a));
}

describe('the joker', () => {
  test.each([
    ['is an ace beside a pair', 'Kc Kd Jk 7h 2s', 'Kc Kd As 7h 2s'],
    ['pairs an ace', 'Ac Jk 9d 7h 2s', 'Ac Ad 9d 7h 2s'],
    ['makes the highest straight', '9c Td Jh Qs Jk', '9c Td Jh Qs Kd'],
    ['fills an inside straight', '5c 6d Jk 8s 9d', '5c 6d 7h 8s 9d'],
    ['is the ace of a flush', 'Jk Qh 9h 5h 2h', 'Ah Qh 9h 5h 2h'],
    ['is the highest rank that a flush lacks', 'Ah Jk 9h 5h 2h', 'Ah Kh 9h 5h 2h'],
    ['makes a straight flush before a flush', '5h 6h Jk 8h 9h', '5h 6h 7h 8h 9h'],
    ['makes the wheel before a six-high straight', 'Jk 2c 3d 4h 5s', 'Ac 2c 3d 4h 5s'],
  ])('%s', (_, withJoker, natural) => {
    expect(high(withJoker)).toBe(high(natural));
  });

  test('makes six-high when the wheel is lowest', () => {
    expect(high('Jk 2c 3d 4h 5s', 'lowest')).toBe(high('6c 2c 3d 4h 5s', 'lowest'));
  });

  test('is always an ace in Low', () => {
    expect([low('Jk Kd'), low('Jk Ad')]).toEqual([low('As Kd'), low('As Ad')]);
  });
});

test('categories rank in order, even the best of one against the worst of the next', () => {
  const ladder = [
    'Ac Ad Ah As Jk',
    'Ac Kc Qc Jc Tc',
    '6c 5c 4c 3c 2c',
    'Ac Ad Ah As Kc',
    '2c 2d 2h 2s 3c',
    'Ac Ad Ah Ks Kc',
    '2c 2d 2h 3s 3c',
    'Ac Kc Qc Jc 9c',
    '7c 5c 4c 3c 2c',
    'Ac Kd Qc Jc Tc',
    '6c 5d 4c 3c 2c',
    'Ac Ad Ah Ks Qc',
    '2c 2d 2h 4s 3c',
    'Ac Ad Kh Ks Qc',
    '3c 3d 2h 2s 4c',
    'Ac Ad Kh Qs Jc',
    '2c 2d 5h 4s 3c',
    'Ac Kd Qc Jc 9c',
    '7c 5d 4c 3c 2c',
  ];
  expectDescending(ladder.map((hand) => high(hand)));
});

test.each(['d', 'c'])('the wheel is second-highest or lowest, as the house says (last suit %s)', (suit) => {
  const straight = (wheel: Wheel) => (four: string) => high(four + suit, wheel);
  const [ace, wheel, king, six] = ['Ac Kc Qc Jc T', 'Ac 2c 3c 4c 5', 'Kc Qc Jc Tc 9', '6c 5c 4c 3c 2'];
  expectDescending([ace, wheel, king, six].map(straight('second')));
  expectDescending([ace, king, six, wheel].map(straight('lowest')));
});

test('a Low hand is a pair or two singles, and suits count for nothing', () => {
  expectDescending(['Ac Ad', '2c 2d', 'Ac Kd', '2c Ad', 'Kc Qc', '3c 2c'].map(low));
  expect([low('2c 2d'), low('Kc Qc')].map(categoryOf)).toEqual(['pair', 'high-card']);
  expect(low('Kc Qc')).toBe(low('Qh Ks'));
});

test.each([
  ['Kc Qd 7h 5s 2c', 'Kh Qs', false],
  ['9c 9d 8h 5s 2c', '9h 9s', false],
  ['6c 5d 4h 3s 2c', 'Ah As', false],
  ['3c 3d 2h 2s 4c', 'Ah As', false],
  ['Kc Jd 7h 5s 2c', 'Kh Qs', true],
  ['Kc Qd Jh 5s 2c', 'Jk 3s', true],
  ['9c 9d Ah Ks Qc', 'Th Ts', true],
  ['Ac Kd Qh Js 9c', '2h 2s', true],
])('High %s with Low %s: foul is %s', (five, two, foul) => {
  expect(isFoul(parseCards(five), parseCards(two), 'second')).toBe(foul);
});

test.each([
  ['2c Kd 9h 9s 2d', 'second', '9s 9h 2d 2c Kd'],
  ['Kc Kd 3h 3s 3d', 'second', '3s 3h 3d Kd Kc'],
  ['7h Jk Kc 2s Kd', 'second', 'Kd Kc Jk 7h 2s'],
  ['5c 9d Jk 8s 6d', 'second', '9d 8s Jk 6d 5c'],
  ['Ac 2d 3h 4s 5c', 'second', '5c 4s 3h 2d Ac'],
  ['Jk 2d 3h 4s 5c', 'second', '5c 4s 3h 2d Jk'],
  ['Jk 2d 3h 4s 5c', 'lowest', 'Jk 5c 4s 3h 2d'],
  ['Ac Kd Qh Js Jk', 'second', 'Ac Kd Qh Js Jk'],
  ['2h Jk Kh Ah 5h', 'second', 'Ah Kh Jk 5h 2h'],
  ['4d Jk', 'second', 'Jk 4d'],
] as const)('%s (wheel %s) is laid out as %s', (cards, wheel, laid) => {
  expect(arrange(parseCards(cards), wheel).map(formatCard).join(' ')).toBe(laid);
});

test.each(WHEELS)('random hands rank as the oracle ranks them, with the wheel %s', (wheel) => {
  const random = stream('ranking', wheel);
  // A short deck of two suits is rich in straights, flushes, wheels and jokers.
  const decks = [DECK, DECK.filter((card) => /^([2-7KA][hs]|Jk)$/.test(formatCard(card)))];
  const hands = decks
    .flatMap((deck) => Array.from({ length: 3000 }, () => shuffled(random, deck).slice(0, 5)))
    .map((cards) => ({ strength: highStrength(cards, wheel), value: valueOf(cards.map(formatCard), wheel) }))
    .sort((a, b) => a.strength - b.strength);
  const disagreements = hands.slice(1).filter((hand, i) => {
    const previous = hands[i]!;
    return order(hand.value, previous.value) !== Math.sign(hand.strength - previous.strength);
  });
  expect(disagreements).toEqual([]);
});
