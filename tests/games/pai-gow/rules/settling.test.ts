import { expect, test } from 'vitest';
import { parseCards } from '../../../../src/games/pai-gow/rules/cards';
import { commissionOn } from '../../../../src/games/pai-gow/rules/commission';
import { compare } from '../../../../src/games/pai-gow/rules/compare-hands';

const setting = (high: string, low: string) => ({ high: parseCards(high), low: parseCards(low) });

const HIGHS = { win: 'Tc Td 8h 5s 2c', copy: '9h 9s 8d 5c 2d', lose: '9h 9s 7d 5c 2d' };
const LOWS = { win: 'Ah 3s', copy: 'Kd Qc', lose: 'Kd Jc' };
const BANKER = setting('9c 9d 8c 5h 2s', 'Kh Qs');

test.each([
  ['win', 'win', 'win'],
  ['win', 'copy', 'push'],
  ['win', 'lose', 'push'],
  ['copy', 'win', 'push'],
  ['lose', 'win', 'push'],
  ['copy', 'copy', 'lose'],
  ['copy', 'lose', 'lose'],
  ['lose', 'copy', 'lose'],
  ['lose', 'lose', 'lose'],
] as const)('High %s and Low %s is a %s', (high, low, result) => {
  expect(compare(setting(HIGHS[high], LOWS[low]), BANKER, 'second')).toEqual({ result, high, low, foul: false });
});

test('a foul loses though both its hands are higher', () => {
  const comparison = compare(setting(HIGHS.win, 'Ah As'), BANKER, 'second');
  expect(comparison).toEqual({ result: 'lose', high: 'win', low: 'win', foul: true });
});

test('the joker only copies an ace', () => {
  expect(compare(setting(HIGHS.win, 'Jk 3c'), setting(HIGHS.lose, 'Ah 3s'), 'second').low).toBe('copy');
});

test('the rank of the wheel can decide a bet', () => {
  const player = setting('Ac 2d 3h 4s 5c', 'Qd Jc');
  const banker = setting('Kc Qh Jh Ts 9c', '7d 6c');
  expect([compare(player, banker, 'second').result, compare(player, banker, 'lowest').result]).toEqual(['win', 'push']);
});

test('commission is 25 cents for each $5, however it is rounded', () => {
  for (const rounding of ['up', 'nearest', 'down'] as const) {
    for (let fives = 0; fives <= 200; fives++) {
      expect(commissionOn(fives * 500, { percent: 5, step: 25, rounding })).toBe(fives * 25);
    }
  }
});

test.each([
  [600, 5, 25, [50, 25, 25]],
  [750, 5, 25, [50, 50, 25]],
  [900, 5, 25, [50, 50, 25]],
  [501, 5, 25, [50, 25, 25]],
  [3500, 5, 100, [200, 200, 100]],
  [10000, 4.35, 1, [435, 435, 435]],
  [2500, 0, 25, [0, 0, 0]],
  [10, 5, 25, [10, 0, 0]],
])('%i cents at %d percent in steps of %i owes %j up, nearest and down', (win, percent, step, owed) => {
  const roundings = ['up', 'nearest', 'down'] as const;
  expect(roundings.map((rounding) => commissionOn(win, { percent, step, rounding }))).toEqual(owed);
});
