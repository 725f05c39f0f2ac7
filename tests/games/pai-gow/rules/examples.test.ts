import { expect, test } from 'vitest';
import { stream } from '../../../../src/engine/random';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { byRank, formatCard, JOKER } from '../../../../src/games/pai-gow/rules/cards';
import { handFor } from '../../../../src/games/pai-gow/rules/examples';
import { RULE_IDS } from '../../../../src/games/pai-gow/rules/house-way';
import { column, HANDS_BY_RULE, WAY_COLUMNS } from './known';
import { houseSplit, splits } from './oracle';

test.each(WAY_COLUMNS)('%s has examples of exactly the rules that it uses', (way) => {
  const random = stream('examples', way);
  const hands = column(HANDS_BY_RULE, WAY_COLUMNS.indexOf(way));
  for (const rule of RULE_IDS) {
    for (let tries = 0; tries < 5; tries++) {
      const names = handFor(rule, WAYS[way], 'second', random)?.map(formatCard);
      expect(new Set(names).size, rule).toBe(hands[rule] === 0 ? 0 : 7);
      if (names) expect(houseSplit(names, splits(names, 'second'), way).rule).toBe(rule);
    }
  }
});

test.each(RULE_IDS)('examples of %s vary, and hold the joker where they can', (rule) => {
  const random = stream('variety', rule);
  const hands = Array.from({ length: 100 }, () => handFor(rule, WAYS['las-vegas'], 'second', random)!);
  const different = new Set(hands.map((cards) => byRank(cards).join()));
  expect(different.size).toBeGreaterThanOrEqual(Math.min(85, HANDS_BY_RULE[rule][0]!));
  // Beside two pairs the joker is a single ace or half a pair of aces, and either rules out `two-pair-made`.
  expect(hands.some((cards) => cards.includes(JOKER))).toBe(rule !== 'two-pair-made');
});

test('the same stream gives the same hand', () => {
  const example = (seed: string) => handFor('pair-made', WAYS.school, 'second', stream(seed));
  expect(example('a')).toEqual(example('a'));
  expect(example('a')).not.toEqual(example('b'));
});

test('a rule that the row leaves no hands has no example', () => {
  // Beside four aces there is never a single ace, since the joker would make five.
  const way = { ...WAYS.school, quads: 'SSSSSSSSSSSSA' };
  expect(handFor('quads-keep', way, 'second', stream('none'))).toBeNull();
});

test('a rule that the grid leaves very few hands still has examples', () => {
  // Only threes and twos stay together, and only beside a king, which rules out a straight.
  const way = { ...WAYS.school, twoPair: 'K'.padEnd(78, 'S') };
  for (const seed of ['a', 'b', 'c']) {
    const names = handFor('two-pair-made', way, 'second', stream(seed))!.map(formatCard);
    expect(
      names
        .map((name) => name[0])
        .sort()
        .join(''),
    ).toMatch(/^2233.*K/);
    expect(splits(names, 'second').some(({ high }) => high[0] === 5)).toBe(true);
  }
});
