import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { makeResult } from '../../../src/certify/attempt/result';
import { personMatcher } from '../../../src/certify/people/identity';
import { certificationOf } from '../../../src/certify/records/certification';
import { classView, latestResults } from '../../../src/certify/records/class-view';
import type { CertifyRecords } from '../../../src/certify/records/records';
import { backupDue, clearBackupDue } from '../../../src/storage/backup/reminder';
import { HouseStore } from '../../../src/storage/house-store';
import { attemptAt, PAI_GOW, resultOf, TINY as exam } from '../../certify/attempts';
import { FAIL as slipped, first, PASS as clean, sat, Tablet, WAIVE } from '../tablet';

// What a device has in common with a school is in tests/server/records/certify-records.test.ts.
let tablet: Tablet;
let store: CertifyRecords;

beforeEach(() => {
  let now = Date.UTC(2026, 1, 1);
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  tablet = new Tablet();
  store = tablet.store;
});
afterEach(() => void vi.restoreAllMocks());

test('a result filed under someone else loses its sign-off, and stays theirs through an older backup', async () => {
  await store.addPeople([{ name: 'Ann Lee', badge: '8' }]);
  const [ann] = (await store.lists()).people;
  await store.file(slipped, { arrived: 'file' });
  await tablet.sign(slipped.fingerprint);
  const before = await tablet.backUp();
  await store.review(slipped.fingerprint, { person: ann!.id });
  await tablet.restore(before);
  expect(await store.filedResult(slipped.fingerprint)).toMatchObject({
    result: slipped,
    summary: { person: ann!.id, signed: false },
  });
});

test('a watched exam goes to the person who was chosen, though their badge has since gone to another', async () => {
  const person = await tablet.add('Ann Lee', '101');
  const result = sat(clean, 'Ann Lee', '101');
  await store.changePerson(await tablet.person('Ann Lee'), { name: 'Ann Ito', badge: '205' });
  await tablet.add('Ann Lee', '101');
  await store.file(result, { arrived: 'here', person });
  expect(await tablet.roster()).toEqual(['Ann Ito 205 awaiting', 'Ann Lee 101 not-sat']);
});

test('a backup is due after a change, whatever the clock says, also one made while a backup was written', async () => {
  const { database } = tablet;
  expect(await backupDue(database)).toBeUndefined();
  await store.saveExam(exam);
  const token = await backupDue(database);
  await new HouseStore(database).delete('x');
  await clearBackupDue(database, token);
  expect(await backupDue(database)).toBeDefined();
  await clearBackupDue(database, await backupDue(database));
  expect(await backupDue(database)).toBeUndefined();
});

test('a watched exam that came first as a file is proctored once it is filed here', async () => {
  const result = sat(clean, 'Ann Lee', '101', { sitting: 'supervised' });
  await store.file(result, { arrived: 'file' });
  await store.file(result, { arrived: 'here' });
  expect(await store.lists()).toMatchObject({ people: [{}], summaries: [{ proctored: true }] });
});

test.each([
  ['supervised', 'here', true],
  ['supervised', 'file', false],
  ['link', 'here', false],
] as const)('sat as %s and arrived as %s, proctored is %s', async (sitting, arrived, proctored) => {
  const result = resultOf({ ...attemptAt(exam), sitting });
  await store.file(result, { arrived });
  expect((await store.filedResult(result.fingerprint)).summary.proctored).toBe(proctored);
});

test('deleting a person leaves nothing of theirs, and all of everyone else’s', async () => {
  await store.file(slipped, { arrived: 'file' });
  await store.review(slipped.fingerprint, { notes: 'Rushed', was: '' });
  const [person] = (await store.lists()).people;
  await store.file(resultOf({ ...attemptAt(exam), candidate: { name: 'Ann Lee', badge: '' } }), { arrived: 'file' });
  await store.deletePerson(person!.id);
  const counts = await Promise.all(
    ['people', 'results', 'summaries', 'slips', 'reviews'].map(async (each) => (await tablet.all(each)).length),
  );
  expect(counts).toEqual([1, 1, 1, 1, 1]);
});

test('a damaged record is counted and left alone', async () => {
  await store.saveExam(exam);
  await tablet.put({ people: [{ id: 'x', version: 2 }] });
  await store.saveExam({ ...exam, id: 'no blueprint', blueprint: null as never });
  expect(await store.lists()).toMatchObject({ people: [], exams: [{ exam }], damaged: 2 });
});

test('backups of two devices merge to one person and one result, with its review', async () => {
  const other = new Tablet();
  await store.saveExam(exam);
  await store.file(slipped, { arrived: 'file' });
  const reviewed = await store.review(slipped.fingerprint, WAIVE);
  await other.store.file(slipped, { arrived: 'file' });
  await tablet.restore(other, first);
  await other.restore(tablet);
  for (const each of [store, other.store]) {
    expect(await each.filedResult(slipped.fingerprint)).toMatchObject({
      result: slipped,
      summary: { score: 100, person: reviewed.summary.person },
      review: { waivers: reviewed.review.waivers },
    });
    expect(await each.lists()).toMatchObject({ people: [{}], summaries: [{}], exams: [{ exam }] });
  }
});

test('the class view takes each person’s latest result that was not abandoned', async () => {
  await store.file(resultOf({ ...attemptAt(exam), startedAt: 0 }), { arrived: 'file' });
  await store.file(slipped, { arrived: 'file' });
  await store.file(makeResult({ ...attemptAt(exam, 'left'), actions: [] }, 'abandoned', Date.now(), PAI_GOW), {
    arrived: 'here',
  });
  const latest = latestResults((await store.lists()).summaries, 'pai-gow', Date.now());
  const view = classView(latest, await store.slips(latest.map(({ id }) => id)), ({ id }) => id);
  const miss = { name: slipped.outcomes[0]!.marks[0]!.id, marks: 1 };
  expect(view).toMatchObject({ missed: [{ ...miss, people: 1 }], weak: [{ summary: { score: 75 }, misses: [miss] }] });
});

test('a search ignores case, accents and word order, and takes half a Korean syllable', () => {
  expect(personMatcher('LEE, zoe 007')({ name: 'Zoë Lee', badge: '007' })).toBe(true);
  expect(personMatcher('김미')({ name: '김민준', badge: '' })).toBe(true);
  expect(personMatcher('malgorzata duc o’neil')({ name: "Małgorzata Đức O'Neil", badge: '' })).toBe(true);
  expect(personMatcher('zoe kim')({ name: 'Zoë Lee', badge: '007' })).toBe(false);
});

describe('a certificate', () => {
  const id = clean.fingerprint;
  const status = async () => certificationOf((await store.lists()).summaries, Date.now()).status;
  beforeEach(async () => {
    await store.file(clean, { arrived: 'here' });
    await tablet.sign(id);
  });

  test.each([{ notes: 'Later', was: '' }, { point: 'pace', on: true }, WAIVE, { person: 'another' }])(
    'is not lost to a change of %j',
    async (change) => {
      const wanted = 'person' in change ? { person: await tablet.add('Ann Lee', '') } : change;
      await expect(store.review(id, wanted)).rejects.toThrow('sealed');
      expect(await status()).toBe('passed');
    },
  );

  test.each([
    ['withdrawn', 'withdrawn'],
    ['voided', 'not-sat'],
  ] as const)('is %s only with a reason, and an older backup does not bring it back', async (event, then) => {
    const before = await tablet.backUp();
    await expect(store.review(id, { event, reason: ' ' })).rejects.toThrow('noReason');
    await store.review(id, { event, reason: 'Sat by a friend' });
    await tablet.restore(before);
    expect(await status()).toBe(then);
    expect((await store.filedResult(id)).review.events.at(-1)).toMatchObject({
      kind: event,
      reason: 'Sat by a friend',
    });
  });

  test('can be put right and signed again once it is withdrawn', async () => {
    await store.review(id, { event: 'withdrawn', reason: 'The live test was left out' });
    const { revision } = (await store.review(id, { point: 'pace', on: true })).review;
    expect(await status()).toBe('withdrawn');
    const { review } = await store.review(id, { signedBy: 'Cy', revision, afterReset: { name: 'Cy', at: 5 } });
    expect([
      await status(),
      review.events.find(({ kind }) => kind === 'withdrawn')?.signedBy,
      review.signOff?.afterReset,
    ]).toEqual(['passed', 'Bo', { name: 'Cy', at: 5 }]);
  });
});
