import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { certificationOf, rosterOf } from '../../../src/certify/records/certification';
import { latestResults } from '../../../src/certify/records/class-view';
import type { Result } from '../../../src/certify/attempt/result';
import { suggestionsFor } from '../../../src/certify/records/match-candidate';
import type { CertifyRecords } from '../../../src/certify/records/records';
import { Database } from '../../../src/storage/database/database';
import { CertifyStore } from '../../../src/storage/supervisor/certify-store';
import { attemptAt, resultOf, TINY as exam } from '../../certify/attempts';
import { Tablet, WAIVE } from '../../storage/tablet';
import { openTestSchool, type TestSchool } from '../test-school';
import { BOTH_WRONG, FAIL as slipped, PASS as clean, recordsOn, satBy } from './sittings';

let school: TestSchool;
let secondProcess: Awaited<ReturnType<TestSchool['anotherProcess']>>;
let store: CertifyRecords;
/** The same records, in another tab or through another server. */
let other: CertifyRecords;

beforeAll(async () => {
  school = await openTestSchool();
  // Two connections to one SQLite file would block each other in a single thread.
  secondProcess = school.school.kind === 'postgres' ? await school.anotherProcess() : school;
});

function onDevice(): CertifyRecords[] {
  const { store, name } = new Tablet();
  return [store, new CertifyStore(new Database(name))];
}

async function atSchool(): Promise<CertifyRecords[]> {
  for (const table of ['results', 'people', 'exams'] as const) await school.db.deleteFrom(table).execute();
  const group = await school.group();
  const bo = await school.staff('supervisor', { name: 'Bo', groups: [group] });
  return [recordsOn(bo, group), recordsOn(secondProcess.browser(bo.cookies), group)];
}

async function add(name: string, badge: string) {
  await store.addPeople([{ name, badge }]);
  return (await store.lists()).people.find((each) => each.name === name)!.id;
}

async function filed(result: Result) {
  await store.file(result, { arrived: 'file' });
  return result.fingerprint;
}

async function sign(id: string) {
  return store.review(id, { signedBy: 'Bo', revision: (await store.filedResult(id)).review.revision });
}

async function standings() {
  const { people, summaries } = await store.lists();
  const lines = rosterOf(people, summaries, ['pai-gow'], clean.endedAt);
  return lines.map(({ person, certifications }) => ({ ...person, ...certifications[0] }));
}

async function roster() {
  return (await standings()).map(({ name, badge, status }) => `${name} ${badge} ${status}`);
}

describe.each([
  ['on a device', onDevice],
  ['at a school', atSchool],
])('a supervisor’s records %s', (_, open) => {
  beforeEach(async () => {
    [store, other] = await open();
    await store.saveExam(exam);
  });

  test('a result finds its person, and adds one who is new', async () => {
    await store.addPeople([{ name: '김민준', badge: '007' }]);
    await store.file(clean, { arrived: 'file' });
    await store.file(resultOf({ ...attemptAt(exam), candidate: { name: 'Ann Lee', badge: '8' } }), { arrived: 'file' });
    const { people, summaries } = await store.lists();
    const roster = rosterOf(people, summaries, ['pai-gow', 'sic-bo'], clean.endedAt);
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

  test.each([
    ['Cara Diaz', '102', ['Cara Diaz', 'Ben Ito']],
    ['Jose Garcia', '104', ['José García']],
    ['José García', '140', ['José García']],
    ['Jose Gracia', '', ['José García']],
    ['Cara', '', ['Cara Diaz']],
    ['Dana Wu', '102', ['Ben Ito']],
  ])('a result sat as "%s" with badge "%s" is held with a suggestion, until it is placed', async (name, badge, due) => {
    await store.addPeople(
      Object.entries({ 102: 'Ben Ito', 103: 'Cara Diaz', 104: 'José García' }).map(([badge, name]) => ({
        name,
        badge,
      })),
    );
    const [before, result] = [await roster(), satBy(name, badge)];
    expect(await store.file(result, { arrived: 'file' })).toBe('unplaced');
    await expect(sign(result.fingerprint)).rejects.toThrow('notSignable');
    expect(await roster()).toEqual(before);
    const suggested = suggestionsFor(result.candidate, (await store.lists()).people);
    expect(suggested.map((each) => each.name)).toEqual(due);
    await store.review(result.fingerprint, { person: suggested[0].id });
    expect((await standings()).filter(({ status }) => status === 'awaiting')).toMatchObject([{ name: due[0] }]);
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
    await store.file(satBy('', '', clean, { sitting: 'lms', candidate }), { arrived: 'file' });
    expect((await standings()).filter(({ status }) => status === 'awaiting')).toMatchObject([{ badge }]);
  });

  test('two people can be merged by hand, and separated again', async () => {
    const [ann, twin] = [await add('Ann Lee', '101'), await add('Annie Lee', '')];
    await sign(await filed(satBy('Annie Lee')));
    await store.mergePerson(twin, ann);
    expect(await roster()).toEqual(['Ann Lee 101 passed']);
    await store.mergePerson(twin, null);
    expect(await roster()).toEqual(['Ann Lee 101 not-sat', 'Annie Lee  passed']);
  });

  describe('two tabs, or two supervisors,', () => {
    const id = BOTH_WRONG.fingerprint;
    beforeEach(async () => {
      await filed(BOTH_WRONG);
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
      await other.saveExam({ ...exam, name: 'Theirs' }, exam);
      await expect(store.saveExam({ ...exam, name: 'Mine' }, exam)).rejects.toThrow('stale');
    });

    test('hear of each other’s changes, and whether the lists changed', async () => {
      const heard = vi.fn();
      await store.lists();
      const stop = store.watch(heard);
      await other.addPeople([{ name: 'A', badge: '' }]);
      await vi.waitFor(() => expect(heard.mock.calls).toEqual([[true]]));
      await other.review(id, { point: 'pace', on: true });
      await vi.waitFor(() => expect(heard.mock.calls).toEqual([[true], [false]]));
      stop();
    });
  });

  test('filing twice changes nothing, even at once', async () => {
    const outcomes = await Promise.all([store, other].map((each) => each.file(clean, { arrived: 'file' })));
    expect(outcomes.sort()).toEqual(['already-here', 'newcomer']);
    const before = await store.lists();
    await store.file(clean, { arrived: 'file' });
    expect(await store.lists()).toEqual(before);
  });

  test('another version of a sitting is kept beside the first', async () => {
    await store.file(slipped, { arrived: 'file' });
    expect(await store.file(resultOf({ ...attemptAt(exam, 'slipped') }), { arrived: 'file' })).toBe('beside');
    expect((await store.lists()).summaries.map(({ score }) => score).sort()).toEqual([100, 75]);
  });

  test('a waiver changes the standing and not the result, and withdraws a sign-off', async () => {
    const id = slipped.fingerprint;
    await store.file(slipped, { arrived: 'file' });
    expect((await sign(id)).summary).toMatchObject({ score: 75, signed: true });
    await store.review(id, WAIVE);
    const { result, summary, review } = await store.filedResult(id);
    expect(result).toEqual(slipped);
    expect(summary).toMatchObject({ score: 100, passed: true, signed: false });
    expect(review.signOff).toBeNull();
    expect(await store.slips([id])).toMatchObject([{ marks: [] }]);
  });

  test('a result dated in the future counts from when it was filed', async () => {
    await store.file(resultOf({ ...attemptAt(exam), startedAt: Date.UTC(2040, 0) }), { arrived: 'file' });
    expect((await store.lists()).summaries[0]?.endedAt).toBeLessThanOrEqual(Date.now());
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

  test('a held result cannot be signed until it is accepted', async () => {
    await store.deleteExam(exam.id);
    await store.file(clean, { arrived: 'file', held: true });
    await expect(sign(clean.fingerprint)).rejects.toThrow('notSignable');
    expect(latestResults((await store.lists()).summaries, 'pai-gow', Date.now())).toEqual([]);
    await store.review(clean.fingerprint, { event: 'accepted' });
    await sign(clean.fingerprint);
    expect(certificationOf((await store.lists()).summaries, clean.endedAt).status).toBe('passed');
  });

  test('a batch is heard of once', async () => {
    await store.lists();
    const heard = vi.fn();
    const stop = store.watch(heard);
    await store.batch(async () => {
      await add('Ann Lee', '1');
      await add('Cy Ray', '2');
      expect(heard).not.toHaveBeenCalled();
    });
    await vi.waitFor(() => expect(heard.mock.calls).toEqual([[true]]));
    stop();
  });

  test('a new name and a new badge from two places both count, and two new names do not', async () => {
    await add('Ann Lee', '1');
    const [ann] = (await store.lists()).people;
    await other.changePerson(ann, { name: 'Ann Ito', badge: '1' });
    await store.changePerson(ann, { name: 'Ann Lee', badge: '2' });
    await expect(store.changePerson(ann, { name: 'Ann Wu', badge: '1' })).rejects.toThrow('stale');
    expect(await roster()).toEqual(['Ann Ito 2 not-sat']);
  });

  test('a merge of a merge counts for the last person, and comes apart where it was made', async () => {
    const [a, b, c] = [await add('Ann Lee', '1'), await add('Cy Ray', '2'), await add('Zoe Kim', '3')];
    const id = await filed(satBy('Ann Lee', '1'));
    await store.mergePerson(a, b);
    await store.mergePerson(b, c);
    await store.mergePerson(c, a);
    expect([await roster(), (await store.filedResult(id)).summary.person]).toEqual([['Zoe Kim 3 awaiting'], c]);
    await store.mergePerson(b, null);
    expect(await roster()).toEqual(['Cy Ray 2 awaiting', 'Zoe Kim 3 not-sat']);
  });

  test('a result can be placed on a newcomer, but a certificate cannot, and then no one is added', async () => {
    await add('Ann Lee', '1');
    const id = await filed(satBy('Ann Lee', '2'));
    await store.placeOnNewcomer(id, { name: 'Ann Ito', badge: '2' });
    await sign(id);
    await expect(store.placeOnNewcomer(id, { name: 'Cy Ray', badge: '' })).rejects.toThrow('sealed');
    expect(await roster()).toEqual(['Ann Ito 2 passed', 'Ann Lee 1 not-sat']);
  });

  test('a certificate ends only with a reason, and cannot be edited', async () => {
    const id = await filed(clean);
    await sign(id);
    await expect(store.review(id, { point: 'pace', on: true })).rejects.toThrow('sealed');
    await expect(store.review(id, { event: 'withdrawn', reason: ' ' })).rejects.toThrow('noReason');
    await store.review(id, { event: 'withdrawn', reason: 'Sat by a friend' });
    expect(await roster()).toEqual(['김민준 007 withdrawn']);
  });

  test('an observed test is started, tapped, signed and withdrawn', async () => {
    const person = await add('Ann Lee', '1');
    const id = await store.startObservedTest({
      person,
      observer: 'Bo',
      game: 'pai-gow',
      houseName: 'Reno',
      settings: {},
    });
    const slip = {
      step: 's',
      mark: 'm',
      case: '',
      severity: 'major',
      criterion: 'c',
      competence: 'c',
      shared: false,
    } as const;
    const { taps } = await store.observe(id, { slip });
    await store.observe(id, { undo: taps[0].id });
    for (let round = 0; round < 3; round++) await other.observe(id, { roundDone: true });
    const decide = { passed: true, name: 'Bo', reason: '' };
    await expect(store.observe(id, { decide: { ...decide, revision: 3 } })).rejects.toThrow('observedStale');
    await store.observe(id, { decide: { ...decide, revision: (await store.observedTest(id)).revision } });
    expect((await other.lists()).observedTests).toMatchObject([
      { id, person, rounds: 3, slips: [], status: 'passed', decision: { name: 'Bo' } },
    ]);
    expect((await store.observe(id, { withdraw: 'Wrong person' })).status).toBe('withdrawn');
  });

  test('a deleted person takes their results, their tests and their merged lines along', async () => {
    const [ann, twin] = [await add('Ann Lee', '1'), await add('Zoe Kim', '2')];
    const [gone, kept] = [await filed(satBy('Zoe Kim', '2')), await filed(satBy('Cy Ray', '3'))];
    const test = await store.startObservedTest({
      person: twin,
      observer: 'Bo',
      game: 'pai-gow',
      houseName: '',
      settings: {},
    });
    await store.mergePerson(twin, ann);
    await store.deletePerson(ann);
    await other.deletePerson(ann);
    expect(await store.lists()).toMatchObject({
      people: [{ name: 'Cy Ray' }],
      summaries: [{ id: kept }],
      observedTests: [],
    });
    expect(await store.slips([gone, kept])).toMatchObject([{ id: kept }]);
    await expect(store.filedResult(gone)).rejects.toThrow('noResult');
    await expect(store.observedTest(test)).rejects.toThrow('noObservedTest');
    await expect(store.review(kept, { person: ann })).rejects.toThrow('noPerson');
  });

  test('exams are listed newest first, and one that is deleted leaves its results', async () => {
    school.clock.now += 1;
    await new Promise((done) => setTimeout(done, 2));
    await store.saveExam({ ...exam, id: 'second', name: 'Second' });
    expect((await store.lists()).exams.map(({ id }) => id)).toEqual(['second', exam.id]);
    await filed(clean);
    await store.deleteExam(exam.id);
    expect(await store.lists()).toMatchObject({ exams: [{ id: 'second' }], summaries: [{ held: false }] });
  });
});
