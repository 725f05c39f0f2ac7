import { describe, expect, test } from 'vitest';
import { shuffled, stream } from '../../../../src/engine/random';
import { validate } from '../../../../src/formats/json';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { byRank, DECK, formatCard, parseCards, parseHand, rankOf } from '../../../../src/games/pai-gow/rules/cards';
import { handFor } from '../../../../src/games/pai-gow/rules/examples';
import { RULE_IDS, setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { WHEELS } from '../../../../src/games/pai-gow/rules/ranking';
import { sameStrength } from '../../../../src/games/pai-gow/rules/hand-setting';
import { waySchema } from '../../../../src/games/pai-gow/rules/way-schema';
import { errorMessageOf } from '../../../formats/error-message';
import { HARD_HANDS, WAY_COLUMNS } from './known';
import { houseSplit, order, splits, valueOf } from './oracle';

function withLow(hand: string, two: string) {
  const low = parseCards(two);
  return { high: parseHand(hand).filter((card) => !low.includes(card)), low };
}

test.each(Object.entries(HARD_HANDS))('%s is set as each way says, in any order', (hand, lows) => {
  const random = stream(hand);
  WAY_COLUMNS.forEach((way, index) => {
    const due = withLow(hand, lows[index]!);
    for (let tries = 0; tries < 10; tries++) {
      const setting = setHand(shuffled(random, parseHand(hand)), WAYS[way], 'second');
      expect(setting.low.map(rankOf), way).toEqual(byRank(due.low).map(rankOf));
      expect(sameStrength(setting, due, 'second'), way).toBe(true);
    }
  });
});

test.each(WHEELS)('every way sets random hands as the oracle does, with the wheel %s', (wheel) => {
  const random = stream('house way', wheel);
  const lowCards = DECK.filter((card) => /^([2-7A][dhs]|Jk)$/.test(formatCard(card)));
  const hands = [
    ...Array.from({ length: 1200 }, () => shuffled(random, DECK).slice(0, 7)),
    ...Array.from({ length: 500 }, () => shuffled(random, lowCards).slice(0, 7)),
    ...RULE_IDS.flatMap((rule) => Array.from({ length: 60 }, () => handFor(rule, WAYS['las-vegas'], wheel, random)!)),
  ];

  const wrong = hands.flatMap((cards) => {
    const names = cards.map(formatCard);
    const all = splits(names, wheel);
    return WAY_COLUMNS.filter((way) => {
      const { high, low, rule } = setHand(cards, WAYS[way], wheel);
      const due = houseSplit(names, all, way);
      return (
        rule !== due.rule ||
        byRank([...high, ...low]).join() !== byRank(cards).join() ||
        order(valueOf(high.map(formatCard), wheel), due.high) !== 0 ||
        order(valueOf(low.map(formatCard), wheel), due.low) !== 0
      );
    }).map((way) => `${way}: ${names.join(' ')}`);
  });
  expect(wrong).toEqual([]);
});

describe('which of two equal cards goes to Low', () => {
  test('does not matter when High is as strong either way', () => {
    const hand = '2c 5s 6h 3c 4s 4c Ad';
    expect(sameStrength(withLow(hand, '4s Ad'), withLow(hand, '4c Ad'), 'second')).toBe(true);
  });

  test('matters when one of them makes a flush', () => {
    const hand = '2c 5c 6c 3c 4s 4c Ad';
    expect(sameStrength(withLow(hand, '4s Ad'), withLow(hand, '4c Ad'), 'second')).toBe(false);
    expect(setHand(parseHand(hand), WAYS['las-vegas'], 'second').low).toEqual(parseCards('Ad 4s'));
  });
});

describe('a way as data', () => {
  test.each(WAY_COLUMNS)('%s survives JSON, in under 300 bytes', (way) => {
    const text = JSON.stringify(WAYS[way]);
    expect(validate(waySchema, JSON.parse(text))).toEqual(WAYS[way]);
    expect(text.length).toBeLessThan(300);
  });

  test.each([
    [{ twoPair: 'S'.repeat(77) }, '"twoPair" has the wrong length: it should be 78, not 77'],
    [{ quads: 'X'.repeat(13) }, '"quads" is not valid'],
    [{ pairOverMade: 'always' }, '"pairOverMade" should be'],
    [{ splitFiveAces: true }, '"splitFiveAces" is not a field'],
  ])('%j is refused', (change, cause) => {
    expect(errorMessageOf(() => validate(waySchema, { ...WAYS.school, ...change }))).toContain(cause);
  });
});
