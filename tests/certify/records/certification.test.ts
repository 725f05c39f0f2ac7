import { describe, expect, test } from 'vitest';
import { certificationOf, pendingDecisions } from '../../../src/certify/records/certification';
import type { Summary } from '../../../src/certify/records/result-summary';
import { upgradeRecords } from '../../../src/certify/records/upgrade-records';

const day = (month: number, date: number) => new Date(2026, month - 1, date, 12).getTime();
const NOW = day(3, 1);

/** As the first release stored it. */
function stored(date: number, changes = {}) {
  return {
    ...{ version: 1, id: `feb-${date}`, updatedAt: 0, reviewedAt: 0, person: 'ann', attempt: 'a', game: 'pai-gow' },
    ...{ exam: 'Audition', arrived: 'here', proctored: true, endedAt: Date.UTC(2026, 1, date, 12), ending: 'finished' },
    ...{ validMonths: 12, score: 100, passed: true, signed: false },
    ...changes,
  };
}
const old = (date: number, changes = {}) =>
  upgradeRecords({ people: [], summaries: [stored(date, changes)], reviews: [] }).summaries[0];
const sat = (date: number, changes: Partial<Summary> = {}): Summary => ({
  ...old(date),
  beforeSignOff: null,
  ...changes,
});
const signed = (date: number, changes: Partial<Summary> = {}) => sat(date, { signed: true, ...changes });
const failed = (date: number, changes: Partial<Summary> = {}) => sat(date, { passed: false, ...changes });

test.each([
  ['no result', [], 'not-sat'],
  ['an unsigned pass', [sat(1)], 'awaiting'],
  ['a signed pass', [signed(1)], 'passed'],
  ['a signed fail', [failed(1, { signed: true })], 'failed'],
  ['a signed practice pass', [signed(1, { purpose: 'practice' })], 'not-sat'],
  ['a failed practice exam', [failed(1, { purpose: 'practice' })], 'not-sat'],
  ['a pass that is no one’s yet', [signed(1, { person: '' })], 'not-sat'],
  ['a held pass', [signed(1, { held: true })], 'not-sat'],
  ['a voided certificate', [signed(1, { voided: true })], 'not-sat'],
  ['a pass whose marks cannot be checked', [signed(1, { unchecked: true })], 'not-sat'],
  ['a fail, then a pass', [failed(1), sat(2)], 'awaiting'],
  ['an unsigned pass, then a fail', [sat(1), failed(2)], 'failed'],
  ['a withdrawn certificate, then a fail', [sat(1, { withdrawn: true }), failed(2)], 'withdrawn'],
  ['a certificate, then a withdrawn one', [signed(1), sat(2, { withdrawn: true })], 'withdrawn'],
  ['a certificate, then a voided one', [signed(1), signed(2, { voided: true })], 'passed'],
  ['a withdrawn certificate, then a new one', [sat(1, { withdrawn: true }), signed(2)], 'passed'],
])('%s', (_name, results, status) => {
  expect(certificationOf(results, NOW).status).toBe(status);
  expect(certificationOf(results.toReversed(), NOW).status).toBe(status);
});

test('a certificate runs to the end of its last day, and 31 January to the end of April', () => {
  const pass = signed(1, { satOn: '2026-01-31', validMonths: 3 });
  expect([day(3, 31), day(4, 1), day(4, 30), day(5, 1)].map((now) => certificationOf([pass], now).status)).toEqual([
    'passed',
    'expiring',
    'expiring',
    'expired',
  ]);
});

describe('a certificate that is followed by', () => {
  const standing = (later: Summary) => certificationOf([signed(1), later], NOW);
  const asked = (later: Summary) =>
    pendingDecisions([{ person: null!, certifications: [standing(later)] }], [later]).map(({ need }) => need);

  test.each([failed(2), failed(2, { ending: 'abandoned' })])(
    'a certifying exam not passed holds, and asks (%#)',
    (later) => {
      expect(standing(later)).toMatchObject({
        status: 'passed',
        certificate: { id: 'feb-1' },
        failedSince: { id: 'feb-2' },
      });
      expect([asked(later), asked({ ...later, kept: true })]).toEqual([['failedSince'], []]);
    },
  );

  test('an abandoned practice exam is as it was', () => {
    const later = failed(2, { purpose: 'practice', ending: 'abandoned' });
    expect(standing(later)).toMatchObject({ status: 'passed', failedSince: null });
    expect(asked(later)).toEqual([]);
  });

  test('an unsigned pass keeps its own date', () => {
    const { expiresOn, awaiting } = standing(sat(20, { validMonths: 120 }));
    expect([expiresOn, awaiting?.id]).toEqual(['2027-02-01', 'feb-20']);
  });
});

describe('of the first release’s records', () => {
  test('an unsigned pass keeps its standing and its date, also through a later fail', () => {
    for (const results of [[old(1)], [old(1), failed(2)]]) {
      const { status, expiresOn, certificate } = certificationOf(results, NOW);
      expect([status, expiresOn, certificate?.signed]).toEqual(['passed', '2027-02-01', false]);
    }
  });

  test('an unsigned pass that had already been outranked gains no standing', () =>
    expect(certificationOf([old(1), old(2, { passed: false })], NOW).status).toBe('failed'));

  test('a fail that is waived into a pass now needs a sign-off', () =>
    expect(certificationOf([{ ...old(1, { passed: false }), passed: true }], NOW).status).toBe('awaiting'));
});
