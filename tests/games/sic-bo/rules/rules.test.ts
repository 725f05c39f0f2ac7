import { expect, test } from 'vitest';
import { edgeOf, limitOf, oddsOn, PAY_TABLES, winningThrowCount } from '../../../../src/games/sic-bo/rules/pay-table';
import { spotsOf, winners } from '../../../../src/games/sic-bo/rules/bets';
import { spotOf, THROWS } from '../../../../src/games/sic-bo/rules/spots';

const { macau, online } = PAY_TABLES;

// prettier-ignore
const BETS: [ids: RegExp, spots: number, ways: number, macau: string, online: string | null, limit: number | null][] = [
  [/^(small|big)$/, 2, 105, '2.78', '2.78', 100],
  [/^single/, 6, 75 + 15 + 1, '7.87', '4.63', 100],
  [/^double/, 6, 16, '33.33', '18.52', 100],
  [/^two/, 15, 30, '16.67', '16.67', 100],
  [/^triple/, 6, 1, '30.09', '16.20', 10],
  [/^any-triple/, 1, 6, '30.56', '13.89', 50],
  [/^total-(4|17)$/, 2, 3, '29.17', '15.28', 25],
  [/^total-(5|16)$/, 2, 6, '47.22', '13.89', 50],
  [/^total-6$/, 1, 10, '30.56', '12.04', 75],
  [/^total-15$/, 1, 10, '30.56', '12.04', 100],
  [/^total-(7|14)$/, 2, 15, '9.72', '9.72', 100],
  [/^total-(8|13)$/, 2, 21, '12.50', '12.50', 100],
  [/^total-(9|12)$/, 2, 25, '18.98', '7.41', 100],
  [/^total-(10|11)$/, 2, 27, '12.50', '12.50', 100],
  [/^(odd|even)$/, 2, 105, '2.78', null, null],
  [/^pair-single/, 30, 3, '29.17', null, null],
  [/^three/, 20, 6, '13.89', null, null],
  [/^four/, 4, 24, '11.11', null, null],
];

test.each(BETS)('%s: ways and edges from all 216 throws', (ids, count, ways, macauEdge, onlineEdge, limit) => {
  const spots = spotsOf({ layout: 'macau' }).filter(({ id }) => ids.test(id));
  expect(spots).toHaveLength(count);
  for (const spot of spots) {
    expect([winningThrowCount(spot), (edgeOf(macau, spot) * 100).toFixed(2)]).toEqual([ways, macauEdge]);
    if (onlineEdge)
      expect([(edgeOf(online, spot) * 100).toFixed(2), limitOf(online, spot) / 100]).toEqual([onlineEdge, limit]);
  }
});

test('the standard layout has 50 spots', () =>
  expect([spotsOf({ layout: 'standard' }).length, THROWS.length]).toEqual([50, 216]));

test('a single number pays by how many dice show it', () => {
  const odds = THROWS.map((faces) => oddsOn(online, spotOf('single-2'), faces).pays);
  expect([1, 2, 10].map((pays) => odds.filter((each) => each === pays).length)).toEqual([75, 15, 1]);
});

test('a triple wins its total, and loses Small and Even', () => {
  expect(winners({ layout: 'macau' }, [2, 2, 2]).map(({ id }) => id)).toEqual([
    'single-2',
    'double-22',
    'triple-222',
    'any-triple',
    'total-6',
  ]);
});
