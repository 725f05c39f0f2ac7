import { expect, it } from 'vitest';
import { isIdle, ResetWait, waitAfterWrongGuesses } from '../../../src/features/pin/time-limits';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

it('the wait starts at the third wrong guess, and doubles up to five minutes', () => {
  const seconds = [0, 1, 2, 3, 4, 5, 6, 7, 8, 5000].map((wrong) => waitAfterWrongGuesses(wrong) / 1000);
  expect(seconds).toEqual([0, 0, 0, 10, 20, 40, 80, 160, 300, 300]);
});

it.each([
  ['just short of five minutes', 5 * MINUTE - 1, 5 * MINUTE - 1, false],
  ['a calendar that was put right by a moment', -2000, 1000, false],
  ['five minutes', 5 * MINUTE, 5 * MINUTE, true],
  ['a sleep', DAY, 1000, true],
  ['a calendar held still', 0, 5 * MINUTE, true],
  ['a calendar set back', -DAY, 1000, true],
])('is a page idle after %s', (_, calendar, page, idle) => {
  expect(isIdle({ calendar: 0, page: 0 }, { calendar, page })).toBe(idle);
});

it('a reset takes a day by the calendar, and then 15 minutes that no calendar shortens', () => {
  const wait = new ResetWait(0);
  expect(wait.left({ calendar: DAY - 1, page: 60 * MINUTE })).toBeNull();
  expect(wait.left({ calendar: DAY, page: 61 * MINUTE })).toBe(15 * MINUTE);
  expect(wait.left({ calendar: 400 * DAY, page: 62 * MINUTE })).toBe(14 * MINUTE);
  expect(wait.left({ calendar: 0, page: 63 * MINUTE })).toBeNull();
  expect(wait.left({ calendar: DAY, page: 90 * MINUTE })).toBe(15 * MINUTE);
  expect(wait.left({ calendar: DAY, page: 106 * MINUTE })).toBe(0);
});
