import { expect, test } from 'vitest';
import { glossary } from '../../src/games/pai-gow/ui/shared/glossary';
import { glosserOf, termsIn } from '../../src/ui/glossary';

const term = (id: string, ...forms: string[]) => ({ id, term: id, meaning: '', forms, except: [] });

test.each([
  ['Low must never beat High.', ['low', 'high']],
  ['Keep the cards low, and look for a high number.', []],
  ['“High card” is the weakest.', ['highCard']],
  ['A straight flush beats a full house.', ['straightFlush', 'fullHouse']],
  ['Set them the house way.', ['set', 'way']],
  ['Shake the cup and set it down.', ['cup']],
  ['Push the rightmost stack forward as the Dragon Head.', ['stack', 'head']],
  ['That is a push.', ['push']],
  ['It is unsettled, and better in pairs.', ['pair']],
])('the words of the trade in “%s” are %j', (text, ids) => {
  const glosser = glosserOf(glossary());
  expect(termsIn(glosser, text).map(({ id }) => id)).toEqual(ids);
  expect(glosser(text).reduce((whole, part) => whole + part.text, '')).toBe(text);
});

test('a term is marked once in a text', () => {
  expect(glosserOf([term('pair', 'pair', 'pairs')])('Two pairs beat a pair.').map(({ text }) => text)).toEqual([
    'Two ',
    'pairs',
    ' beat a pair.',
  ]);
});

test('a Korean word is found before its ending but not inside another, and a Chinese word anywhere', () => {
  const glosser = glosserOf([term('rack', '랙'), term('flush', '同花'), term('straightFlush', '同花顺')]);
  const ids = (text: string) => termsIn(glosser, text).map(({ id }) => id);
  expect([ids('칩을 랙에 넣습니다'), ids('블랙잭'), ids('这是同花顺吗')]).toEqual([['rack'], [], ['straightFlush']]);
});
