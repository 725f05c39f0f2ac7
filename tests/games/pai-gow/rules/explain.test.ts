import { expect, test } from 'vitest';
import { stream } from '../../../../src/engine/random';
import { WAY_NAMES, WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { parseHand } from '../../../../src/games/pai-gow/rules/cards';
import { handFor } from '../../../../src/games/pai-gow/rules/examples';
import { explain } from '../../../../src/games/pai-gow/rules/explain';
import { RULE_IDS } from '../../../../src/games/pai-gow/rules/house-way';
import { CATEGORIES } from '../../../../src/games/pai-gow/rules/ranking';
import { rules } from '../../../../src/games/pai-gow/words/en/rules';
import { say } from '../../../../src/i18n';
import '../../../../src/games/pai-gow/words/en';

test.each([
  [
    '9c 9d 4h 4s Kd 7c 2h',
    'las-vegas',
    /nines and fours .* only when a single is an ace .* none.* the fours go to Low/,
  ],
  ['9c 9d 4h 4s Kd 7c 2h', 'atlantic-city', /nines and fours .* only when a single is a king.* There is one/],
  ['Jc Jd 6h 6s Ad 9c 3h', 'school', /jacks and sixes are always split: the sixes go to Low/],
  ['2c 3d 4h 5s 5c 6d 6h', 'las-vegas', /sixes and fives would stay together, but a straight or flush comes first/],
  ['8c 8d 8h 8s Qd 7c 2h', 'connecticut', /four eights .* only when a single is a king.* none/],
  ['3c 3d 3h 3s Qd 7c 2h', 'connecticut', /four threes stay together/],
  ['Kc Kd 9h 9s 4d 4c 2h', 'school', /three pairs, the highest pair goes to Low/],
] as const)('%s in %s is explained', (hand, way, words) => {
  expect(say(explain(parseHand(hand), WAYS[way], 'second'))).toMatch(words);
});

test('every rule and every kind of cell has a whole sentence', () => {
  const random = stream('explain');
  const uniform = [...'TAKS'].map((cell) => ({ ...WAYS.school, twoPair: cell.repeat(78), quads: cell.repeat(13) }));
  for (const way of [WAYS['las-vegas'], ...uniform]) {
    for (const rule of RULE_IDS) {
      const cards = handFor(rule, way, 'second', random);
      if (cards) expect(say(explain(cards, way, 'second'))).toMatch(/^[A-Z][^{}.]+(\.[^{}.]+)*\.$/);
    }
  }
});

test('every rule, category and way has words', () => {
  expect(Object.keys(rules.rule)).toEqual(RULE_IDS);
  expect(Object.keys(rules.ruleName)).toEqual([...RULE_IDS, 'exception']);
  expect(Object.keys(rules.category)).toEqual(CATEGORIES);
  expect(Object.keys(rules.way)).toEqual(WAY_NAMES);
});
