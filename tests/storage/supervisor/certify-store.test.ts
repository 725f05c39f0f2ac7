import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { makeResult } from '../../../src/certify/attempt/result';
import { personMatcher } from '../../../src/certify/people/identity';
import { certificationOf, rosterOf } from '../../../src/certify/records/certification';
import { classView, latestResults } from '../../../src/certify/records/class-view';
import { suggestionsFor } from '../../../src/certify/records/match-candidate';
import type { CertifyRecords } from '../../../src/certify/records/records';
import { backupDue, clearBackupDue } from '../../../src/storage/backup/reminder';
import { Database } from '../../../src/storage/database/database';
import { HouseStore } from '../../../src/storage/house-store';
import { CertifyStore } from '../../../src/storage/supervisor/certify-store';
import { attemptAt, PAI_GOW, resultOf, TINY as exam } from '../../certify/attempts';
import { FAIL as slipped, first, PASS as clean, sat, Tablet, WAIVE } from '../tablet';

let tablet: Tablet;
let store: CertifyRecords;

beforeEach(() => {
  let now = Date.UTC(2026, 1, 1);
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  tablet = new Tablet();
  store = tablet.store;
});
afterEach(() => void vi.restoreAllMocks());

test('a result finds its person, and adds one who is new', async () => {
  await store.addPeople([{ name: '김민준', badge: '007' }]);
  await store.file(clean, { arrived: 'file' });
  await store.file(resultOf({ ...attemptAt(exam), candidate: { name: 'Ann Lee', badge: '8' } }), { arrived: 'file' });
  const { people, summaries } = await store.lists();
  const roster = rosterOf(people, summaries, ['pai-gow', 'sic-bo'], Date.now());
  expect(
    roster.map(({ person, certifications: standings }) => [person.name, ...standings.map(({ status }) => status)]),
  ).toEqual([
    ['Ann Lee', 'awaiting', 'not-sat'],
    ['김민준', 'awaiting', 'not-sat'],
  ]);
});

test.each([
  ['ann lee', '', '0417'],
  ['Lee, Ann', '417', '0417'],
  ['김 민준', '', '8'],
  ['Seán O’Brien', '55', ''],
  ['Ann Lee', '418', 'unplaced'],
  ['Ann Lee', '8', 'unplaced'],
  ['Seán O’Brien', '8', 'unplaced'],
  ['Bo Kim', '', 'unplaced'],
  ['Bo Kim', '2', '2'],
  ['Văn Hưng', '', 'unplaced'],
  ['Dana Wu', '99', 'newcomer'],
])('a result sat as "%s" with badge "%s" goes to "%s"', async (name, badge, due) => {
  const staff = { '0417': 'Ann Lee', 8: '김민준', '': "Seán O'Brien", 1: 'Bo Kim', 2: 'Bo Kim', 3: 'Văn Hùng' };
  await store.addPeople(Object.entries(staff).map(([badge, name]) => ({ name, badge })));
  const filing = await store.file(resultOf({ ...attemptAt(exam), candidate: { name, badge } }), { arrived: 'file' });
  const { people, summaries } = await store.lists();
  expect(filing === 'added' ? people.find(({ id }) => id === summaries[0]!.person)!.badge : filing).toBe(due);
});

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

test.each([
  ['Cara Diaz', '102', ['Cara Diaz', 'Ben Ito']],
  ['Jose Garcia', '104', ['José García']],
  ['José García', '140', ['José García']],
  ['Jose Gracia', '', ['José García']],
  ['Cara', '', ['Cara Diaz']],
  ['Dana Wu', '102', ['Ben Ito']],
])('a result sat as "%s" with badge "%s" is held with a suggestion, until it is placed', async (name, badge, due) => {
  await store.addPeople(
    Object.entries({ 102: 'Ben Ito', 103: 'Cara Diaz', 104: 'José García' }).map(([badge, name]) => ({ name, badge })),
  );
  const [before, result] = [await tablet.roster(), sat(clean, name, badge)];
  expect(await store.file(result, { arrived: 'file' })).toBe('unplaced');
  await expect(tablet.sign(result.fingerprint)).rejects.toThrow('notSignable');
  expect(await tablet.roster()).toEqual(before);
  const suggested = suggestionsFor(result.candidate, (await store.lists()).people);
  expect(suggested.map((each) => each.name)).toEqual(due);
  await store.review(result.fingerprint, { person: suggested[0].id });
  expect((await tablet.standings()).filter(({ status }) => status === 'awaiting')).toMatchObject([{ name: due[0] }]);
});

test.each([
  [{ name: 'Lee, Ann', badge: 'alee' }, '101'],
  [{ name: 'Lee, Ann', badge: '', login: 'alee' }, '101'],
  [{ name: 'Bo Kim', badge: '', login: '2' }, '2'],
  [{ name: 'Dana Wu', badge: 'dwu' }, ''],
])('the username in %j from a learning system is no badge', async (candidate, badge) => {
  await store.addPeople(
    Object.entries({ 101: 'Ann Lee', 1: 'Bo Kim', 2: 'Bo Kim' }).map(([badge, name]) => ({ name, badge })),
  );
  await store.file(sat(clean, '', '', { sitting: 'lms', candidate }), { arrived: 'file' });
  expect((await tablet.standings()).filter(({ status }) => status === 'awaiting')).toMatchObject([{ badge }]);
});

test('a watched exam goes to the person who was chosen, though their badge has since gone to another', async () => {
  const person = await tablet.add('Ann Lee', '101');
  const result = sat(clean, 'Ann Lee', '101');
  await store.changePerson(await tablet.person('Ann Lee'), { name: 'Ann Ito', badge: '205' });
  await tablet.add('Ann Lee', '101');
  await store.file(result, { arrived: 'here', person });
  expect(await tablet.roster()).toEqual(['Ann Ito 205 awaiting', 'Ann Lee 101 not-sat']);
});

test('two people can be merged by hand, and separated again', async () => {
  const [ann, twin] = [await tablet.add('Ann Lee', '101'), await tablet.add('Annie Lee', '')];
  await tablet.sign(await tablet.sit('Annie Lee', clean));
  await store.mergePerson(twin, ann);
  expect(await tablet.roster()).toEqual(['Ann Lee 101 passed']);
  await store.mergePerson(twin, null);
  expect(await tablet.roster()).toEqual(['Ann Lee 101 not-sat', 'Annie Lee  passed']);
});

describe('two tabs', () => {
  const id = slipped.fingerprint;
  let other: CertifyRecords;
  beforeEach(async () => {
    other = new CertifyStore(new Database(tablet.name));
    await store.file(slipped, { arrived: 'file' });
  });

  test('keep each other’s waivers, ticks and notes', async () => {
    await Promise.all([
      store.review(id, WAIVE),
      other.review(id, { waive: { item: 1, mark: 0 }, reason: 'Glare' }),
      store.review(id, { point: 'pace', on: true }),
      other.review(id, { point: 'calls', on: true }),
      store.review(id, { notes: 'Quick', was: '' }),
      other.review(id, { notes: 'Quiet', was: '' }),
    ]);
    const { waivers, checked, notes } = (await store.filedResult(id)).review;
    expect([waivers.length, checked.toSorted(), notes.split('\n\n').sort()]).toEqual([
      2,
      ['calls', 'pace'],
      ['Quick', 'Quiet'],
    ]);
  });

  test('cannot sign, or save an exam, over a change that they have not seen', async () => {
    const { revision } = (await store.filedResult(id)).review;
    await other.review(id, WAIVE);
    await expect(store.review(id, { signedBy: 'Bo', revision })).rejects.toThrow('stale');
    await other.saveExam({ ...exam, name: 'Theirs' });
    await expect(store.saveExam({ ...exam, name: 'Mine' }, exam)).rejects.toThrow('stale');
  });

  test('hear of each other’s changes, once for a batch', async () => {
    const heard = vi.fn();
    const stop = store.watch(heard);
    await other.batch(() => Promise.all([other.addPeople([{ name: 'A', badge: '' }]), other.saveExam(exam)]));
    await other.review(id, { point: 'pace', on: true });
    await vi.waitFor(() => expect(heard.mock.calls).toEqual([[true], [false]]));
    stop();
  });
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

test('filing twice changes nothing, even at once', async () => {
  expect(await Promise.all([store.file(clean, { arrived: 'file' }), store.file(clean, { arrived: 'file' })])).toEqual([
    'newcomer',
    'already-here',
  ]);
  const before = await store.lists();
  await store.file(clean, { arrived: 'file' });
  expect(await store.lists()).toEqual(before);
});

test('a watched exam that came first as a file is proctored once it is filed here', async () => {
  const result = sat(clean, 'Ann Lee', '101', { sitting: 'supervised' });
  await store.file(result, { arrived: 'file' });
  await store.file(result, { arrived: 'here' });
  expect(await store.lists()).toMatchObject({ people: [{}], summaries: [{ proctored: true }] });
});

test('another version of a sitting is kept beside the first', async () => {
  await store.file(slipped, { arrived: 'file' });
  expect(await store.file(resultOf({ ...attemptAt(exam, 'slipped') }), { arrived: 'file' })).toBe('beside');
  expect((await store.lists()).summaries.map(({ score }) => score).sort()).toEqual([100, 75]);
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

test('a waiver changes the standing and not the result, and withdraws a sign-off', async () => {
  const id = slipped.fingerprint;
  await store.file(slipped, { arrived: 'file' });
  expect((await tablet.sign(id)).summary).toMatchObject({ score: 75, signed: true });
  await store.review(id, WAIVE);
  const { result, summary, review } = await store.filedResult(id);
  expect(result).toEqual(slipped);
  expect(summary).toMatchObject({ score: 100, passed: true, signed: false });
  expect(review.signOff).toBeNull();
  expect(await store.slips([id])).toMatchObject([{ marks: [] }]);
});

test('a result dated in the future counts from when it was filed', async () => {
  await store.file(resultOf({ ...attemptAt(exam), startedAt: Date.UTC(2040, 0) }), { arrived: 'file' });
  expect((await store.lists()).summaries[0]?.endedAt).toBeLessThan(Date.now());
});

test('a badge that was given up can go to someone else', async () => {
  await store.addPeople([{ name: 'Ann', badge: '1' }]);
  await store.changePerson((await store.lists()).people[0]!, { name: 'Ann', badge: '2' });
  await store.addPeople([
    { name: 'Bo', badge: '1' },
    { name: 'Ann', badge: '2' },
  ]);
  expect((await store.lists()).people.map(({ name, badge }) => name + badge).sort()).toEqual(['Ann2', 'Bo1']);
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

test('a held result cannot be signed until it is accepted', async () => {
  await store.file(clean, { arrived: 'file', held: true });
  await expect(tablet.sign(clean.fingerprint)).rejects.toThrow('notSignable');
  expect(latestResults((await store.lists()).summaries, 'pai-gow', Date.now())).toEqual([]);
  await store.review(clean.fingerprint, { event: 'accepted' });
  await tablet.sign(clean.fingerprint);
  expect(certificationOf((await store.lists()).summaries, Date.now()).status).toBe('passed');
});
