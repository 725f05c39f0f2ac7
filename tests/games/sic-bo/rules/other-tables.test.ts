import { expect, test } from 'vitest';
import { spotsOf, winners } from '../../../../src/games/sic-bo/rules/bets';
import { stakeUnit, winningsAt } from '../../../../src/games/sic-bo/rules/odds';
import { edgeOf, winningThrowCount } from '../../../../src/games/sic-bo/rules/pay-table';
import { spotOf } from '../../../../src/games/sic-bo/rules/spots';
import { parseOdds, UNREADABLE } from '../../../../src/games/sic-bo/ui/house/parse-odds';
import { AUSTRALIAN, ODD_AND_EVEN_DICE } from '../other-houses';

// An edge is 1 − ways × (odds + 1) / 216, from the published ways and odds.
// prettier-ignore
const BETS: [ids: RegExp, ways: number, australian: string | null, online: string | null][] = [
  [/^(small|big)$/, 105, '2.78', '2.78'],
  [/^(odd|even)$/, 105, '2.78', null],
  [/^single/, 91, '3.70', '7.87'],
  [/^two-\d/, 30, '2.78', '16.67'],
  [/^double/, 16, '11.11', '18.52'],
  [/^any-triple/, 6, '11.11', '13.89'],
  [/^triple/, 1, '16.20', '16.20'],
  [/^total-(4|17)$/, 3, '12.50', '15.28'],
  [/^total-(5|16)$/, 6, '11.11', '13.89'],
  [/^total-(6|15)$/, 10, '12.04', '12.04'],
  [/^total-(7|14)$/, 15, '9.72', '9.72'],
  [/^total-(8|13)$/, 21, '12.50', '12.50'],
  [/^total-(9|12)$/, 25, '7.41', '7.41'],
  [/^total-(10|11)$/, 27, '12.50', '12.50'],
  [/^all-(odd|even)$/, 27, null, '12.50'],
  [/^two-(odd|even)$/, 81, null, '6.25'],
];

test.each([
  [AUSTRALIAN, 52, 2],
  [ODD_AND_EVEN_DICE, 54, 3],
] as const)('a published table has its spots, ways and edges', (house, count, column) => {
  expect(spotsOf(house)).toHaveLength(count);
  for (const spot of spotsOf(house)) {
    const row = BETS.find(([ids]) => ids.test(spot.id))!;
    expect([winningThrowCount(spot), (edgeOf(house.pays, spot) * 100).toFixed(2)], spot.id).toEqual([
      row[1],
      row[column],
    ]);
  }
});

test.each([
  [[1, 3, 5], 'all-odd'],
  [[3, 3, 3], 'all-odd'],
  [[1, 1, 2], 'two-odd'],
  [[2, 5, 6], 'two-even'],
  [[4, 4, 4], 'all-even'],
])('of the bets on odd and even dice, %j wins only %s', (faces, id) => {
  expect(winners({ layout: 'standard', bets: ['all-odd-even', 'two-odd-even'] }, faces)).toEqual([spotOf(id)]);
});

test('a fair fraction has an edge of exactly 0', () => {
  const { pays } = ODD_AND_EVEN_DICE;
  const lines = { ...pays.lines, 'two-odd-even': { odds: { pays: 5, to: 3 }, limit: 10_000 } };
  expect(edgeOf({ ...pays, lines }, spotOf('two-odd'))).toBe(0);
});

test.each([
  [3, 2, 50],
  [6, 4, 50],
  [6, 5, 125],
  [7, 3, 75],
  [8, 1, 25],
])('at %i to %i, chips pay any multiple of %i cents', (pays, to, unit) => expect(stakeUnit([{ pays, to }])).toBe(unit));

test('a pay is rounded down to the smallest chip', () => {
  expect([1000, 500, 25].map((stake) => winningsAt({ pays: 3, to: 2 }, stake))).toEqual([1500, 750, 25]);
});

test('odds are read as a dealer says them', () => {
  for (const text of ['3 to 2', ' 3 TO 2', '3:2', '3：2', '3/2', '3-2', '1.5', '3 대 2', '2 赔 3'])
    expect(parseOdds(text), text).toEqual({ pays: 3, to: 2 });
  expect(['8', '8 to 1', '1 赔 8', '8.0', '1,000 to 1'].map(parseOdds)).toEqual([8, 8, 8, 8, 1000]);
  for (const text of ['', 'evens', '3 to', '1,5', '-3', '3 for 2']) expect(parseOdds(text), text).toBe(UNREADABLE);
});
