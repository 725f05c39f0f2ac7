import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DECK, formatCard, parseCard, parseCards } from '../../../../src/games/pai-gow/rules/cards';
import { readTyped, readTypedHand, toggleCard } from '../../../../src/games/pai-gow/rules/typed-cards';
import { errorMessageOf } from '../../../formats/error-message';

const names = (text: string): string => readTyped(text).cards.map(formatCard).join(' ');

test.each([
  'AsKdThJc2c9hJk',
  'askd10hjc2c9hjkr',
  'As-Kd-10h-Jc-2c-9h-*',
  'As – Kd — 10h / Jc | 2c; 9h + JKR.',
  'A-s K-d 10-h J-c 2-c 9-h bug',
  'SA DK H10 CJ C2 H9 joker',
  'sAdKh10cJc2h9Jk',
  'Ａｓ　Ｋｄ　１０ｈ　Ｊｃ　２ｃ　９ｈ　＊',
  'As，Kd、10h；Jc，2c，9h，Jk。',
  '♠\uFE0FA ♦\uFE0FK ❤\uFE0F10 ♣\uFE0FJ ♣\uFE0F2\uFE0F\u20E3 ♥\uFE0E9 🃏',
  'A♠\uFE0FK♦\uFE0F10♥\uFE0FJ♣\uFE0F2♣\uFE0F9♥\uFE0F*',
  'A ♠ K ♦ 10 ♥ J ♣ 2 ♣ 9 ♥ Jk',
  '🂡🃎🂺🃛🃒🂹🃏',
  '["As", "Kd", "Th", "Jc", "2c", "9h", "Jk"]',
  '\u200EAs\u200BKd Th Jc 2c 9h Jk',
  'The Ace of Spades, king of diamonds, ten of hearts, jack clubs, deuce of clubs, 9 of hearts and the joker',
  '스페이드 에이스, 다이아몬드 킹, 하트 10, 클로버 잭, 클럽 2, 하트 구, 조커',
  '스페이드의 에이스와 다이아K 하트텐 클로버J 클로버 투 하트9 조커'.normalize('NFD'),
  '黑桃A方块K红桃10梅花J梅花2红心9鬼牌',
  '黑桃 A、方片老K、紅心十、草花勾、梅花二、红桃九和大王',
])('%s is read', (text) => {
  expect(readTypedHand(text).map(formatCard).join(' ')).toBe('As Kd Th Jc 2c 9h Jk');
});

test('J and K side by side are the joker only where they are not two cards', () => {
  expect(['sJKh', 'AsJKsQ', 'sAJk'].map(names)).toEqual(['Js Kh', 'As Jk Qs', 'As Jk']);
});

test.each([
  ['As K Qh', '"K" has no suit'],
  ['As K h2', '"K" has no suit'],
  ['A, s', '"A" has no suit'],
  ['As ♥ Kd', '"♥" has no rank'],
  ['♠AKQ', '"♠AKQ" is not a card'],
  ['AKs', '"AKs" is not a card'],
  ['kings', '"kings" is not a card'],
  ['jokers', '"jokers" is not a card'],
  ['Kd\u0000', '"Kd�" is not a card'],
  ['1s', '"1s" is not a card'],
  ['s12h', '"s12h" is not a card'],
  ['黑桃十二', '"黑桃十二" is not a card'],
  ['2²s', '"2²s" is not a card'],
  ['Kd ace of spdes 2c', '"ace of spdes" is not a card'],
  ['AsKdQx2c', '"KdQx2c" is not a card'],
  ['As 黑桃A', 'As is there twice'],
  ['大王 小王', 'Jk is there twice'],
  ['AsKd', 'seven cards, not 2'],
])('%s is refused', (text, cause) => {
  expect(errorMessageOf(() => readTypedHand(text))).toContain(cause);
});

test.each(['x', 'K ', 'of ', 'As', '-'])('a very long text of "%s" is refused unread', (unit) => {
  expect(errorMessageOf(() => readTypedHand(unit.repeat(1e6)))).toContain('too long');
});

test.each(['ace of spades', 'Queen hearts', '10h', 'joker', '♠ 10', '스페이드 에이스', '黑桃A', 'three of clubs'])(
  'no start of "%s" is taken for a mistake',
  (card) => {
    for (let length = 1; length <= card.length; length++) {
      const { fault, unfinished } = readTyped(`2d ${card.slice(0, length)}`);
      expect(fault === null || unfinished, card.slice(0, length)).toBe(true);
    }
  },
);

test.each(['As x', 'As 1 ', 'K Qh', 'As K,'])('"%s" is not just unfinished', (text) => {
  expect(readTyped(text)).toMatchObject({ fault: { code: 'notACard' }, unfinished: false });
});

describe('any cards', () => {
  const SUIT_SIGNS = {
    c: ['c', '♣', '梅花'],
    d: ['D', '♦\uFE0F', '다이아'],
    h: ['ｈ', '♡', '红桃'],
    s: ['s', '♠', 'Spade'],
  };
  const spelt = fc.record({ card: fc.constantFrom(...DECK), sign: fc.nat(2), suitFirst: fc.boolean() }).map((each) => {
    const [rank, suit] = formatCard(each.card);
    if (suit === 'k') return { card: each.card, text: ['Jkr', '*', '조커'][each.sign]! };
    const halves = [rank!.replace('T', '10'), SUIT_SIGNS[suit as 'c'][each.sign]!];
    return { card: each.card, text: (each.suitFirst ? halves.reverse() : halves).join('') };
  });
  const hand = fc.uniqueArray(spelt, { selector: ({ card }) => card, minLength: 1, maxLength: 7 });
  const separator = fc.constantFrom('', ' ', '-', '，', ', ');

  test('are read as themselves or refused, in any mix of forms, and always read when they are parted', () => {
    fc.assert(
      fc.property(hand, separator, (cards, between) => {
        const read = readTyped(cards.map(({ text }) => text).join(between));
        if (between !== '' || !read.fault)
          expect(read).toMatchObject({ cards: cards.map(({ card }) => card), fault: null });
      }),
      { seed: 53, numRuns: 500 },
    );
  });

  test('in a form that files may hold mean the same when typed', () => {
    const forms = DECK.map(formatCard).flatMap((name) => [name, name.toUpperCase(), name.replace('T', '10')]);
    for (const first of forms) expect(readTyped(`${first},\tjo\uFE0Fker`).cards[0]).toBe(parseCards(first)[0]);
    expect(errorMessageOf(() => parseCards('AsKd'))).toContain('not a card');
  });

  test('keep all but the one that is picked, whatever else was typed', () => {
    const junk = fc.constantFrom('', 'K', '♥', '1', 'xx', 'ace of', '스페');
    fc.assert(
      fc.property(hand, junk, junk, fc.nat(), fc.constantFrom(...DECK), (cards, before, after, index, other) => {
        const text = [before, ...cards.map((each) => each.text), after].join(' ');
        const held = cards.map(({ card }) => card);
        for (const picked of [held[index % held.length]!, other]) {
          const next = toggleCard(text, picked);
          const due = held.includes(picked) ? held.filter((card) => card !== picked) : [...held, picked];
          expect(readTyped(next).cards).toEqual(due);
          for (const kept of [before, after, ...cards.flatMap((each) => (each.card === picked ? [] : each.text))])
            expect(next).toContain(kept);
        }
      }),
      { seed: 53, numRuns: 500 },
    );
  });
});

test.each([
  ['', 'As', 'As '],
  ['AsKdQh', 'Kd', 'As Qh'],
  ['As-Kd-Qh', 'Kd', 'As-Qh'],
  ['ace of spades, Kd As', 'As', 'Kd '],
])('picking in "%s" the card %s leaves "%s"', (text, card, left) => {
  expect(toggleCard(text, parseCard(card))).toBe(left);
});
