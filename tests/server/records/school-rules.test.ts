import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../../src/formats/fingerprint';
import { importResult, observe, recordLists, reviewResult, saveExam } from '../../../src/school/records/routes';
import { fileResultOn } from '../../../src/server/records/school-record-storage';
import type { SchoolRecords } from '../../../src/storage/school/school-records';
import { TINY } from '../../certify/attempts';
import { WAIVE } from '../../storage/tablet';
import { expectRefusal, openTestSchool, type TestSchool } from '../test-school';
import { FAIL, PASS, recordsOn, satBy } from './sittings';

const FILE = { arrived: 'file' } as const;

let school: TestSchool;
let [day, night] = ['', ''];
let bo: Awaited<ReturnType<TestSchool['staff']>>;
/** Bo has the day group, and Cy the night group. */
let [mine, theirs, admin]: SchoolRecords[] = [];

beforeEach(async () => {
  school = await openTestSchool();
  [day, night] = [await school.group('Day'), await school.group('Night')];
  bo = await school.staff('supervisor', { name: 'Bo Park', groups: [day] });
  mine = recordsOn(bo, day);
  theirs = recordsOn(await school.staff('supervisor', { name: 'Cy Ray', groups: [night] }), night);
  admin = recordsOn(await school.staff('administrator'), day);
  await admin.saveExam(TINY);
});

async function filed(by: SchoolRecords, ...sat: Parameters<typeof satBy>) {
  const result = satBy(...sat);
  await by.file(result, FILE);
  return result.fingerprint;
}

async function sign(by: SchoolRecords, id: string, signedBy = '') {
  return by.review(id, { signedBy, revision: (await by.filedResult(id)).review.revision });
}

const observedOf = (by: SchoolRecords, person: string) =>
  by.startObservedTest({ person, observer: 'Anyone', game: 'pai-gow', houseName: 'Reno', settings: {} });
const names = async (by: SchoolRecords) => (await by.lists()).people.map(({ name }) => name).sort();
const placementOf = async (id: string) => (await admin.lists()).people.find((each) => each.id === id)!;
const logged = () =>
  school.db.selectFrom('audit_log').selectAll().where('kind', '!=', 'examMade').orderBy('seq').execute();

describe('the school trusts nothing that it is sent', () => {
  test('it replays a result, and refuses a score that was not earned', async () => {
    const forged = { ...FAIL, outcomes: PASS.outcomes, score: 100, passed: true };
    await expectRefusal(mine.file({ ...forged, fingerprint: fingerprintOf(forged) }, FILE), 400, 'marksUnearned');
    await expectRefusal(mine.file(forged, FILE), 400, 'fingerprint');
    expect(await mine.lists()).toMatchObject({ people: [], summaries: [] });
  });

  test('a file is never proctored, and is held if its exam is not the school’s', async () => {
    const result = satBy('Ann Lee', '', PASS, { sitting: 'supervised', exam: { ...TINY, name: 'Easy' } });
    const body = { result, arrived: 'here', held: false };
    await bo.call(importResult, { params: { group: day }, body: body as never });
    expect((await mine.lists()).summaries).toMatchObject([{ arrived: 'file', proctored: false, held: true }]);
  });

  test('what the school itself judged is proctored', async () => {
    const [ann, result] = [await school.person(day), satBy('Someone Else', '', PASS, { sitting: 'supervised' })];
    await school.school.write((db) => fileResultOn(db, result, ann, school.clock.now));
    expect((await mine.lists()).summaries).toMatchObject([{ person: ann, proctored: true, held: false }]);
  });

  test('a sign-off and an observed test carry the account’s name, whatever is sent', async () => {
    const id = await filed(mine, 'Ann Lee');
    const change = { signedBy: 'The Director', revision: 2 };
    await expectRefusal(bo.call(reviewResult, { params: { result: id }, body: { change } as never }), 400, 'badField');
    const { review, summary } = await sign(mine, id, 'The Director');
    expect(review.signOff).toEqual({ name: 'Bo Park', at: school.clock.now });

    const observed = await observedOf(mine, summary.person);
    const decide = { passed: false, reason: 'Left', revision: 1, name: 'The Director' };
    const test = await bo.call(observe, { params: { observed }, body: { change: { decide } } });
    expect([test.observer, test.decision?.name]).toEqual(['Bo Park', 'Bo Park']);
  });

  test('a stored result that does not replay cannot be signed', async () => {
    const [ann, result] = [await school.person(day), satBy('Ann Lee', '', PASS, { actions: [] })];
    await school.school.write((db) => fileResultOn(db, result, ann, school.clock.now));
    await expectRefusal(sign(mine, result.fingerprint), 400, 'marksUnearned');
  });

  test('a waiver needs a mark and a reason, and an exam must be one that can be sat', async () => {
    const id = await filed(mine, 'Ann Lee', '', FAIL);
    await expectRefusal(mine.review(id, { ...WAIVE, waive: { item: 0, mark: 9 } }), 400, 'noSuchMark');
    await expectRefusal(mine.review(id, { ...WAIVE, reason: ' ' }), 400, 'noReason');
    await expectRefusal(bo.call(saveExam, { body: { exam: { ...TINY, id: 'x', house: {} } } }), 400, 'badField');
    await expectRefusal(mine.saveExam({ ...TINY, name: 'Not read first' }), 409, 'stale');
    await expectRefusal(mine.addPeople([{ name: ' \u200b ', badge: '' }]), 400, 'badField');
  });
});

describe('a supervisor', () => {
  test('sees and names only what is in their own groups', async () => {
    const [ann, zoe] = [await school.person(day, 'Ann Lee'), await school.person(night, 'Zoe Kim')];
    const [own, foreign] = [await filed(mine, 'Ann Lee'), await filed(theirs, 'Zoe Kim')];
    await observedOf(theirs, zoe);
    expect(await mine.lists()).toMatchObject({ people: [{ id: ann }], summaries: [{ id: own }], observedTests: [] });
    expect(await mine.slips([own, foreign])).toMatchObject([{ id: own }]);
    for (const attempt of [
      () => mine.filedResult(foreign),
      () => mine.review(own, { person: zoe }),
      () => mine.mergePerson(ann, zoe),
      () => mine.mergePerson(zoe, ann),
      () => mine.file(satBy('Zoe Kim'), { ...FILE, person: zoe }),
      () => mine.placePerson(ann, { group: night, language: 'en', revision: 1 }),
    ])
      await expectRefusal(attempt(), 403, 'notYours');
    await expectRefusal(mine.placePerson(ann, { group: null, language: 'en', revision: 1 }), 403);
    expect((await recordsOn(await school.staff('supervisor')).lists()).people).toEqual([]);
    expect(await names(recordsOn(await school.staff('auditor')))).toEqual(['Ann Lee', 'Zoe Kim']);
  });

  test('has a result that is no one’s until it is placed, if it was filed in their group', async () => {
    await school.person(day, 'Ann Lee', '1');
    const id = await filed(admin, 'Ann Lee', '2');
    expect([(await mine.lists()).unplaced, (await theirs.lists()).summaries]).toEqual([{ [id]: day }, []]);
    await admin.review(id, { person: await school.person(night, 'Ann Ito', '2') });
    expect([(await mine.lists()).summaries, (await theirs.lists()).summaries.length]).toEqual([[], 1]);
  });

  test('files a result on someone in another of their groups, but not on a stranger of that name', async () => {
    await school.person(night, 'Zoe Kim');
    expect(await admin.file(satBy('zoe kim'), FILE)).toBe('added');
    expect(await mine.file(satBy('Zoe Kim'), FILE)).toBe('newcomer');
  });

  test('cannot give out a badge that someone in another group has', async () => {
    await school.person(night, 'Zoe Kim', 'B7');
    const ann = await placementOf(await school.person(day, 'Ann Lee'));
    await expectRefusal(
      mine.addPeople([
        { name: 'Al', badge: '1' },
        { name: 'Di', badge: 'b7' },
      ]),
      400,
      'badgeInUse',
    );
    await expectRefusal(mine.changePerson(ann, { name: 'Ann Lee', badge: 'B7' }), 400, 'badgeInUse');
    expect(await names(mine)).toEqual(['Ann Lee']);
  });

  test('is not told of another group’s changes, and fetches the lists again only after one of their own', async () => {
    const before = await mine.lists();
    await filed(theirs, 'Zoe Kim');
    expect(await mine.lists()).toBe(before);
    await school.person(day);
    expect(await names(mine)).toEqual(['Ann Lee']);
  });
});

test('a person who changes group takes their results and merged lines along, unless the change is stale', async () => {
  const [ann, twin] = [await school.person(day, 'Ann Lee'), await school.person(day, 'Zoe Kim')];
  const id = await filed(mine, 'Zoe Kim');
  await mine.mergePerson(twin, ann);
  const read = await placementOf(ann);
  await admin.placePerson(ann, { ...read, group: night, language: 'ko' });
  await expectRefusal(admin.placePerson(ann, { ...read, language: 'zh-Hans' }), 409, 'stale');
  expect(await mine.lists()).toMatchObject({ people: [], summaries: [] });
  expect(await theirs.lists()).toMatchObject({ people: [{ language: 'ko' }], summaries: [{ id, person: ann }] });
});

test('a line that has joined with a tablet is kept in a merge', async () => {
  const [joined, listed] = [await school.learner(day, 'Annie'), await school.person(night, 'Ann Lee', '1')];
  await expect(admin.mergePerson(joined.id, listed)).rejects.toMatchObject({
    code: 'mergeJoined',
    facts: { case: '' },
  });
  await admin.mergePerson(listed, joined.id);
  expect((await mine.lists()).people).toMatchObject([{ id: joined.id, merged: [{ id: listed }] }]);
  const second = await school.learner(day, 'Ann L');
  await expect(mine.mergePerson(second.id, joined.id)).rejects.toMatchObject({ facts: { case: 'both' } });
});

describe.each(['supervisor', 'administrator'] as const)('a %s on the roster', (role) => {
  async function expectNoSay(self: SchoolRecords, id: string, person: string) {
    const [other, observed] = [await school.person(day, 'Other One'), await observedOf(mine, person)];
    const othersResult = await filed(mine, 'Other One');
    for (const attempt of [
      () => sign(self, id),
      () => self.review(id, WAIVE),
      () => self.review(id, { event: 'voided', reason: 'A bad day' }),
      () => self.review(id, { satOn: '2026-02-01' }),
      () => self.review(id, { person: other }),
      () => self.placeOnNewcomer(id, { name: 'No One', badge: '' }),
      () => self.review(othersResult, { person }),
      () => self.mergePerson(other, person),
      () => self.mergePerson(person, other),
      async () => self.changePerson(await placementOf(person), { name: 'No One', badge: '' }),
      () => self.deletePerson(person),
      () => observedOf(self, person),
      () => self.observe(observed, { roundDone: true }),
    ])
      await expectRefusal(attempt(), 403, 'ownRecord');
    await sign(self, othersResult);
    expect((await sign(mine, id)).summary.signed).toBe(true);
  }

  test('has no say on their own line', async () => {
    const person = await school.person(day, 'Dee Wu');
    const self = recordsOn(await school.staff(role, { name: 'Chief', groups: [day], person }), day);
    await expectNoSay(self, await filed(mine, 'Dee Wu', '', FAIL), person);
  });

  test('nor on a line that their own was merged into', async () => {
    const [own, main] = [await school.person(day, 'Dee Wu'), await school.person(day, 'Deirdre Ng')];
    const self = recordsOn(await school.staff(role, { name: 'Chief', groups: [day], person: own }), day);
    await mine.mergePerson(own, main);
    await expectNoSay(self, await filed(mine, 'Deirdre Ng', '', FAIL), main);
  });

  test('nor on a line with their name, and cannot give their name to someone certified', async () => {
    const person = await school.person(day, 'wu, dee');
    const self = recordsOn(await school.staff(role, { name: 'Dee Wu', groups: [day] }), day);
    await expectNoSay(self, await filed(mine, 'Dee Wu', '', FAIL), person);
    const other = (await self.lists()).people.find(({ name }) => name === 'Other One')!;
    await expectRefusal(self.changePerson(other, { name: 'Dee Wu', badge: '' }), 403, 'ownRecord');
  });
});

test('the log has every decision, with who made it and no learner’s name, and nothing that was refused', async () => {
  const id = await filed(mine, 'Ann Lee', '', FAIL);
  const ann = (await mine.filedResult(id)).summary.person;
  await mine.review(id, { notes: 'Ann Lee was calm', was: '' });
  await sign(mine, id);
  await mine.review(id, { ...WAIVE, reason: 'Ann Lee’s screen cracked' });
  await expectRefusal(mine.review(id, { signedBy: '', revision: 1 }), 409, 'stale');
  await sign(mine, id);
  await mine.review(id, { event: 'withdrawn', reason: 'Ann Lee left' });
  await mine.review(id, { event: 'voided', reason: 'Not Ann Lee' });
  const observed = await observedOf(mine, ann);
  await mine.observe(observed, { decide: { passed: false, name: '', reason: 'Left', revision: 1 } });
  await mine.observe(observed, { withdraw: 'Wrong table' });
  const twin = await school.person(day, 'Zoe Kim');
  await mine.mergePerson(twin, ann);
  await mine.mergePerson(twin, null);
  await mine.deleteExam(TINY.id);
  await admin.placePerson(ann, { ...(await placementOf(ann)), group: night });

  const entries = await logged();
  expect(entries.map(({ kind }) => kind)).toEqual([
    ...['resultImported', 'signedOff', 'waived', 'signOffUndone', 'signedOff', 'result-withdrawn', 'result-voided'],
    ...['observed-failed', 'observed-withdrawn', 'peopleMerged', 'peopleSeparated', 'examDeleted', 'personMoved'],
  ]);
  expect(entries[0]).toMatchObject({ actor_id: bo.id, actor_name: 'Bo Park', about_person: ann, about_group: day });
  expect(JSON.stringify(entries)).not.toMatch(/Ann|Zoe/);
});

test('of two supervisors who sign at once, one is told that the result has changed', async () => {
  const id = await filed(mine, 'Ann Lee');
  const { revision } = (await mine.filedResult(id)).review;
  const outcomes = await Promise.allSettled([mine, admin].map((by) => by.review(id, { signedBy: '', revision })));
  expect(outcomes.map((each) => (each.status === 'rejected' ? each.reason.code : 'signed')).sort()).toEqual([
    'signed',
    'stale',
  ]);
  expect((await logged()).map(({ kind }) => kind)).toEqual(['resultImported', 'signedOff']);
});

test('the lists are packed for a tablet that asks, and are the same inside', async () => {
  await filed(mine, '김민준');
  const response = await bo.send(recordLists.path, { headers: { 'Accept-Encoding': 'gzip, deflate' } });
  expect(response.headers.get('Content-Encoding')).toBe('gzip');
  expect(JSON.parse(gunzipSync(await response.arrayBuffer()).toString())).toEqual(await bo.call(recordLists));
});
