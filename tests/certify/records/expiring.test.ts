import { expect, test } from 'vitest';
import { expiriesOf } from '../../../src/certify/records/expiring';
import { fileResult } from '../../../src/certify/records/filed-result';
import type { Summary } from '../../../src/certify/records/result-summary';
import { attemptAt, resultOf, TINY } from '../attempts';

const NOW = new Date(2027, 2, 1, 12).getTime();
const { summary } = fileResult(resultOf(attemptAt(TINY)), { arrived: 'file', person: 'ann' }, [], NOW);

/** Each pass is valid for twelve months, so it expires on the same date in 2027. */
function expiries(...passes: [satOn: string, more?: Partial<Summary>][]) {
  const summaries = passes.map(([satOn, more], i) => ({
    ...{ ...summary, id: String(i), satOn, endedAt: Date.parse(satOn), validMonths: 12, signed: true },
    ...more,
  }));
  const people = [{ id: 'ann', name: 'Ann', badge: '', merged: [] }];
  return expiriesOf(people, summaries, ['sic-bo', 'pai-gow'], NOW).map(({ game, daysLeft, period }) => [
    game,
    daysLeft,
    period,
  ]);
}

test.each([
  ['2026-02-28', -1, 'expired'],
  ['2026-03-01', 0, 30],
  ['2026-03-31', 30, 30],
  ['2026-04-01', 31, 60],
  ['2026-04-30', 60, 60],
  ['2026-05-01', 61, 90],
  ['2026-05-30', 90, 90],
])('on 1 March, a pass from %s has %i days left', (satOn, days, period) => {
  expect(expiries([satOn])).toEqual([['pai-gow', days, period]]);
});

test('a later, renewed, withdrawn or unsigned certificate is not listed, but one whose renewal is unsigned is', () => {
  expect(expiries(['2026-05-31'])).toEqual([]);
  expect(expiries(['2026-03-10'], ['2027-02-01'])).toEqual([]);
  expect(expiries(['2026-03-10', { withdrawn: true, signed: false }])).toEqual([]);
  expect(expiries(['2026-02-01', { signed: false }])).toEqual([]);
  expect(expiries(['2026-03-10'], ['2027-02-01', { signed: false }])).toEqual([['pai-gow', 9, 30]]);
});

test('someone whose certificate has expired stays listed until a new pass is signed off', () => {
  const lapsed = [['pai-gow', -28, 'expired']];
  expect(expiries(['2026-02-01'], ['2027-02-20', { passed: false }])).toEqual(lapsed);
  expect(expiries(['2026-02-01'], ['2027-02-20', { signed: false }])).toEqual(lapsed);
  expect(expiries(['2026-02-01'], ['2027-02-20'])).toEqual([]);
});
