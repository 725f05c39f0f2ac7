import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { classView, latestResults } from '../../src/certify/class';
import { matcher } from '../../src/certify/identity';
import { sealResult } from '../../src/certify/result';
import { rosterOf, standingOf } from '../../src/certify/roster/standing';
import { readBackup } from '../../src/storage/backup/read';
import { restoreBackup } from '../../src/storage/backup/restore';
import { writeBackup } from '../../src/storage/backup/write';
import { CertifyStore } from '../../src/storage/certify-store';
import { Database } from '../../src/storage/database';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { wrongSetting } from '../certify/dealers/pai-gow';
import { attemptAt, PAI_GOW, resultOf, TINY as exam } from '../certify/sitting';

const clean = resultOf(attemptAt(exam, 'clean'));
// One hand of two is set wrong, and both second looks are right: 3 of 4.
const slipped = resultOf(
  attemptAt(exam, 'slipped', PAI_GOW, (due, item, state) =>
    item === 0 && due.type === 'set' ? wrongSetting((state as unknown as { whole: PaiGowState }).whole) : undefined,
  ),
);
const waiver = { item: 0, mark: 0, reason: 'A cracked screen', at: 1 };

let devices = 0;
let name: string;
let store: CertifyStore;

beforeEach(() => {
  let now = Date.UTC(2026, 1, 1);
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  name = `device-${devices++}`;
  store = new CertifyStore(name);
});
afterEach(() => void vi.restoreAllMocks());

async function copy(from: string, to: string): Promise<void> {
  await restoreBackup(new Database(to), await readBackup(await writeBackup(new Database(from), 0)));
}

test('a result finds its person by badge, and adds one who is new', async () => {
  await store.addPeople([{ name: 'Kim Minjun', badge: '007' }]);
  await store.file(clean, 'file');
  await store.file(resultOf({ ...attemptAt(exam), candidate: { name: 'Ann Lee', badge: '7' } }), 'file');
  const { people, summaries } = await store.register();
  const roster = rosterOf(people, summaries, ['pai-gow', 'sic-bo'], Date.now());
  expect(roster.map(({ person, standings }) => [person.name, ...standings.map(({ status }) => status)])).toEqual([
    ['Ann Lee', 'awaiting', 'not-sat'],
    ['Kim Minjun', 'awaiting', 'not-sat'],
  ]);
});

test.each([
  ['ann lee', '', '0417'],
  ['Lee, Ann', '417', '0417'],
  ['김 민준', '', '8'],
  ['Seán O’Brien', '55', ''],
  ['Ann Lee', '418', 'newcomer'],
  ['Bo Kim', '', 'newcomer'],
  ['Văn Hưng', '', 'newcomer'],
])('a result sat as "%s" with badge "%s" goes to "%s"', async (name, badge, due) => {
  const staff = { '0417': 'Ann Lee', 8: '김민준', '': "Seán O'Brien", 1: 'Bo Kim', 2: 'Bo Kim', 3: 'Văn Hùng' };
  await store.addPeople(Object.entries(staff).map(([badge, name]) => ({ name, badge })));
  const filing = await store.file(resultOf({ ...attemptAt(exam), candidate: { name, badge } }), 'file');
  const { people, summaries } = await store.register();
  expect(filing === 'added' ? people.find(({ id }) => id === summaries[0]!.person)!.badge : filing).toBe(due);
});

test('a result filed under someone else loses its sign-off, and stays theirs through an older backup', async () => {
  await store.addPeople([{ name: 'Ann Lee', badge: '7' }]);
  const [ann] = (await store.register()).people;
  await store.file(slipped, 'file');
  await store.review(slipped.fingerprint, { signedBy: 'Bo' });
  await copy(name, `${name}-before`);
  await store.review(slipped.fingerprint, { person: ann!.id });
  await copy(`${name}-before`, name);
  expect(await store.dossier(slipped.fingerprint)).toMatchObject({
    result: slipped,
    summary: { person: ann!.id, signed: false },
  });
});

test('a changed house counts as a change to back up', async () => {
  await store.saveExam(exam);
  await (await openDB(name)).put('houses', { id: 'x', updatedAt: Date.UTC(2026, 2, 1) });
  expect((await store.register()).changedAt).toBe(Date.UTC(2026, 2, 1));
});

test('filing twice changes nothing, even at once', async () => {
  expect(await Promise.all([store.file(clean, 'file'), store.file(clean, 'file')])).toEqual([
    'newcomer',
    'already-here',
  ]);
  const before = await store.register();
  await store.file(clean, 'here');
  expect(await store.register()).toEqual(before);
});

test('another version of a sitting is kept beside the first', async () => {
  await store.file(slipped, 'file');
  expect(await store.file(resultOf({ ...attemptAt(exam, 'slipped') }), 'file')).toBe('beside');
  expect((await store.register()).summaries.map(({ score }) => score).sort()).toEqual([100, 75]);
});

test.each([
  ['supervised', 'here', true],
  ['supervised', 'file', false],
  ['link', 'here', false],
] as const)('sat as %s and arrived as %s, proctored is %s', async (sitting, arrived, proctored) => {
  const result = resultOf({ ...attemptAt(exam), sitting });
  await store.file(result, arrived);
  expect((await store.dossier(result.fingerprint)).summary.proctored).toBe(proctored);
});

test('a waiver changes the standing and not the result, and withdraws a sign-off', async () => {
  const id = slipped.fingerprint;
  await store.file(slipped, 'file');
  expect((await store.review(id, { signedBy: 'Bo' })).summary).toMatchObject({ score: 75, signed: true });
  await store.review(id, { waivers: [waiver] });
  const { result, summary, review } = await store.dossier(id);
  expect(result).toEqual(slipped);
  expect(summary).toMatchObject({ score: 100, passed: true, signed: false });
  expect(review.signOff).toBeNull();
  expect(await store.slips([id])).toMatchObject([{ marks: [] }]);
});

test('a result dated in the future counts from when it was filed', async () => {
  await store.file(resultOf({ ...attemptAt(exam), startedAt: Date.UTC(2040, 0) }), 'file');
  expect((await store.register()).summaries[0]?.endedAt).toBeLessThan(Date.now());
});

test('a badge that was given up can go to someone else', async () => {
  await store.addPeople([{ name: 'Ann', badge: '1' }]);
  await store.changePerson((await store.register()).people[0]!.id, { name: 'Ann', badge: '2' });
  await store.addPeople([
    { name: 'Bo', badge: '1' },
    { name: 'Ann', badge: '2' },
  ]);
  expect((await store.register()).people.map(({ name, badge }) => name + badge).sort()).toEqual(['Ann2', 'Bo1']);
});

test('deleting a person leaves nothing of theirs, and all of everyone else’s', async () => {
  await store.file(slipped, 'file');
  await store.review(slipped.fingerprint, { notes: 'Rushed' });
  const [person] = (await store.register()).people;
  await store.file(resultOf({ ...attemptAt(exam), candidate: { name: 'Ann Lee', badge: '' } }), 'file');
  await store.deletePerson(person!);
  const raw = await openDB(name);
  const counts = await Promise.all(
    ['people', 'results', 'summaries', 'slips', 'reviews'].map((each) => raw.count(each)),
  );
  expect(counts).toEqual([1, 1, 1, 1, 0]);
});

test('a damaged record is counted and left alone', async () => {
  await store.saveExam(exam);
  await (await openDB(name)).put('people', { id: 'x', version: 2 });
  await store.saveExam({ ...exam, id: 'no blueprint', blueprint: null as never });
  expect(await store.register()).toMatchObject({ people: [], exams: [{ exam }], damaged: 2 });
});

test('backups of two devices merge to one person and one result, with its review', async () => {
  const other = new CertifyStore(`${name}-other`);
  await store.saveExam(exam);
  await store.file(slipped, 'file');
  const reviewed = await store.review(slipped.fingerprint, { waivers: [waiver] });
  await other.file(slipped, 'file');
  await copy(`${name}-other`, name);
  await copy(name, `${name}-other`);
  for (const each of [store, other]) {
    expect(await each.dossier(slipped.fingerprint)).toEqual(reviewed);
    expect(await each.register()).toMatchObject({ people: [{}], summaries: [{}], exams: [{ exam }] });
  }
});

test('the class view takes each person’s latest result that was not abandoned', async () => {
  await store.file(resultOf({ ...attemptAt(exam), startedAt: 0 }), 'file');
  await store.file(slipped, 'file');
  await store.file(sealResult({ ...attemptAt(exam, 'left'), actions: [] }, 'abandoned', Date.now(), PAI_GOW), 'here');
  const latest = latestResults((await store.register()).summaries, 'pai-gow');
  const view = classView(latest, await store.slips(latest.map(({ id }) => id)), ({ id }) => id);
  const miss = { name: slipped.outcomes[0]!.marks[0]!.id, marks: 1 };
  expect(view).toMatchObject({ missed: [{ ...miss, people: 1 }], weak: [{ summary: { score: 75 }, misses: [miss] }] });
});

test('a search ignores case, accents and word order, and takes half a Korean syllable', () => {
  expect(matcher('LEE, zoe 007')({ name: 'Zoë Lee', badge: '007' })).toBe(true);
  expect(matcher('김미')({ name: '김민준', badge: '' })).toBe(true);
  expect(matcher('malgorzata duc o’neil')({ name: "Małgorzata Đức O'Neil", badge: '' })).toBe(true);
  expect(matcher('zoe kim')({ name: 'Zoë Lee', badge: '007' })).toBe(false);
});

describe('a certificate', () => {
  const id = clean.fingerprint;
  const status = async () => standingOf((await store.register()).summaries, Date.now()).status;
  beforeEach(async () => {
    await store.file(clean, 'here');
    await store.review(id, { signedBy: 'Bo' });
  });

  test.each([{ notes: 'Later' }, { checked: ['pace'] }, { waivers: [] }, { person: 'another' }])(
    'is not lost to a change of %j',
    async (change) => {
      await expect(store.review(id, change)).rejects.toThrow('sealed');
      expect(await status()).toBe('passed');
    },
  );

  test.each([
    ['withdrawn', 'withdrawn'],
    ['voided', 'not-sat'],
  ] as const)('is %s only with a reason, and an older backup does not bring it back', async (event, then) => {
    await copy(name, `${name}-before`);
    await expect(store.review(id, { event, reason: ' ' })).rejects.toThrow('noReason');
    await store.review(id, { event, reason: 'Sat by a friend' });
    await copy(`${name}-before`, name);
    expect(await status()).toBe(then);
    expect((await store.dossier(id)).review.events).toMatchObject([{ kind: event, reason: 'Sat by a friend' }]);
  });

  test('can be put right and signed again once it is withdrawn', async () => {
    await store.review(id, { event: 'withdrawn', reason: 'The live test was left out' });
    await store.review(id, { checked: ['pace'] });
    expect(await status()).toBe('withdrawn');
    const { review } = await store.review(id, { signedBy: 'Cy', afterReset: { name: 'Cy', at: 5 } });
    expect([await status(), review.events[0]?.signedBy, review.signOff?.afterReset]).toEqual([
      'passed',
      'Bo',
      { name: 'Cy', at: 5 },
    ]);
  });
});

test('a held result cannot be signed until it is accepted', async () => {
  await store.file(clean, 'file', { held: true });
  await expect(store.review(clean.fingerprint, { signedBy: 'Bo' })).rejects.toThrow('notSignable');
  expect(latestResults((await store.register()).summaries, 'pai-gow')).toEqual([]);
  await store.review(clean.fingerprint, { event: 'accepted' });
  await store.review(clean.fingerprint, { signedBy: 'Bo' });
  expect(standingOf((await store.register()).summaries, Date.now()).status).toBe('passed');
});
