import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyObservedChange, newObservedRecord } from '../../../src/certify/observation/observed-test';
import type { Identity } from '../../../src/certify/people/identity';
import { applyPersonChange, newPerson } from '../../../src/certify/people/person';
import { certificationOf } from '../../../src/certify/records/certification';
import { applyReviewChange, fileResult } from '../../../src/certify/records/filed-result';
import { DAY_MS } from '../../../src/formats/day';
import { fingerprintOf } from '../../../src/formats/fingerprint';
import { certificateOfResult } from '../../../src/school/certificates/routes';
import { observedTest, recordLists } from '../../../src/school/records/routes';
import { keeperOf } from '../../../src/server/records/school-record-storage';
import { backupRecordOf } from '../../../src/storage/backup/backup-record';
import { readBackup } from '../../../src/storage/backup/read';
import { moveIn, type Moved } from '../../../src/storage/school/move-in';
import { tabletRecordsOf, type TabletRecords } from '../../../src/storage/school/tablet-records';
import { TINY } from '../../certify/attempts';
import { examinerOf, resultFor } from '../certificates/passes';
import { openTestSchool } from '../test-school';
import { contentsOf } from './contents';

const NOW = Date.UTC(2027, 0, 4, 12);
const ANN = { name: 'Ann Lee', badge: '101' };

async function openGroup() {
  const at = await openTestSchool();
  at.clock.now = NOW;
  const groupId = await at.group();
  const supervisor = await at.staff('supervisor', { groups: [groupId], name: 'Sam Boss' });
  const move = async (tablet: TabletRecords, preview = false) => {
    const moved: Moved[] = [];
    for await (const batch of moveIn(supervisor.call, tablet, groupId, preview)) moved.push(...batch);
    expect(moved).toHaveLength(tablet.count);
    return moved;
  };
  const outcomes = async (tablet: TabletRecords) =>
    (await move(tablet)).map((each) => `${each.kind} ${each.status === 'skipped' ? each.code : each.status}`);
  return { ...at, groupId, supervisor, move, outcomes, lists: () => supervisor.call(recordLists) };
}

async function sample(name: string) {
  return tabletRecordsOf(await readBackup(new Blob([readFileSync(`tests/samples/1/${name}`)])));
}

function tabletWith(...parts: Record<string, unknown[]>[]) {
  const stores = new Map();
  for (const [name, records] of parts.flatMap((part) => Object.entries(part)))
    stores.set(name, [...(stores.get(name) ?? []), ...records.map((record) => backupRecordOf(record))]);
  return tabletRecordsOf({ stores, choices: null });
}

function line(id: string, who: Identity) {
  return { people: [newPerson(id, who, NOW)] };
}

/** A pass, as a tablet stores it once it is signed off. */
function pass(person: string, result = resultFor(ANN, NOW), at = NOW) {
  const filed = fileResult(result, { arrived: 'here', person }, [], at);
  const { summary, review } = applyReviewChange(filed, { signedBy: 'Old Hand', revision: filed.review.revision }, at);
  const id = result.fingerprint;
  return {
    results: [{ version: 1, id, updatedAt: at, result }],
    summaries: [summary],
    reviews: [{ version: 3, id, events: review.events }],
  };
}

test.each([
  ['backup.json.gz', { person: 1, house: 3, exam: 3, result: 3 }],
  ['tablet.backup.json.gz', { person: 5, house: 1, exam: 1, result: 6 }],
])('the first release’s %s moves in as its preview says, and only once', async (name, counts) => {
  const { move, db, lists } = await openGroup();
  const tablet = await sample(name);
  const empty = await contentsOf(db);
  const preview = await move(tablet, true);
  expect(await contentsOf(db)).toEqual(empty);
  expect(preview.map(({ kind, status }) => `${kind} ${status}`)).toEqual(
    Object.entries(counts).flatMap(([kind, count]) => Array(count).fill(`${kind} added`)),
  );
  expect(await move(tablet)).toEqual(preview);

  const { summaries } = await lists();
  expect(summaries.filter(({ person }) => person)).toHaveLength(counts.result);
  expect(summaries.filter(({ signed }) => signed)).toHaveLength(1);
  const once = await contentsOf(db);
  expect(new Set((await move(tablet)).map(({ status }) => status))).toEqual(new Set(['known']));
  expect(await contentsOf(db)).toEqual(once);
});

test('a move that was cut short goes on, even after a rename', async () => {
  const { supervisor, groupId, move, lists, db } = await openGroup();
  const tablet = await sample('tablet.backup.json.gz');
  await moveIn(supervisor.call, tablet, groupId, false).next();
  const wang = (await lists()).people.find(({ name }) => name === '王芳')!;
  await keeperOf(db, NOW).changePerson(wang.id, wang, { name: 'Fang Wang', badge: '' });
  await move(tablet);
  const { people, summaries } = await lists();
  expect([people.length, summaries.length]).toEqual([5, 6]);
});

test('a learner who has joined gets their old line’s badge, sign-off and observed test', async () => {
  const { learner, groupId, outcomes, lists, supervisor, db } = await openGroup();
  const ann = await learner(groupId, 'lee ann');
  const merged = applyPersonChange(
    newPerson('typo', { name: 'An Le', badge: '' }, 0),
    { kind: 'merged', into: 'a' },
    0,
  );
  const setUp = { person: 'a', observer: 'Old Hand', game: 'pai-gow', houseName: 'Ours', settings: {} };
  const observed = applyObservedChange(newObservedRecord('o', setUp, NOW), { roundDone: true }, NOW);
  const tablet = tabletWith(line('a', ANN), { people: [merged], observations: [observed] }, pass('typo'));
  expect(await outcomes(tablet)).toEqual(['person known', 'result added', 'observed added']);

  const { people, summaries } = await lists();
  expect(people).toMatchObject([{ id: ann.id, badge: '101' }]);
  expect(await supervisor.call(observedTest, { params: { observed: 'o' } })).toMatchObject({
    person: ann.id,
    rounds: 1,
  });
  const { signed } = await supervisor.call(certificateOfResult, { params: { result: summaries[0].id } });
  expect(signed.certificate).toMatchObject({ name: 'lee ann', signedBy: 'Old Hand' });
  expect(await db.selectFrom('audit_log').selectAll().where('kind', '=', 'signOffMovedIn').execute()).toMatchObject([
    { actor_name: 'Sam Boss', about_person: ann.id, facts: expect.stringContaining('Old Hand') },
  ]);
});

test('it does not guess between namesakes, or give one person’s results to another with their badge', async () => {
  const { person, groupId, outcomes } = await openGroup();
  await person(groupId, 'Ann Lee');
  await person(groupId, 'Carl Moss', '55');
  await person(groupId, 'Dee Park', '1');
  const tablet = tabletWith(
    ...[line('a', ANN), line('b', { ...ANN, badge: '102' }), line('c', { name: 'Eve Stone', badge: '55' })],
    ...[line('d', { name: 'Dee Park', badge: '2' }), line('e', { name: 'Kim', badge: '3' })],
    ...[line('f', { name: 'Kim', badge: '4' }), pass('c')],
  );
  expect(await outcomes(tablet)).toEqual([
    ...['person moveAmbiguous', 'person moveAmbiguous', 'person moveBadgeTaken'],
    ...['person added', 'person added', 'person added', 'result moveBadgeTaken'],
  ]);
});

test('it cannot reach another group’s people or results', async () => {
  const { person, group, outcomes, db, school } = await openGroup();
  const other = await person(await group('Nights'), ANN.name, ANN.badge);
  const theirs = await examinerOf(school).sit(other, ANN);
  const { result } = await keeperOf(db, NOW).filedResult(theirs);
  const before = await contentsOf(db, ['people', 'moved_people', 'audit_log']);
  const tablet = tabletWith(line('a', ANN), line(other, { name: 'Bob', badge: '' }), pass('a'), pass(other, result));
  expect(await outcomes(tablet)).toEqual([
    ...['person moveOtherGroup', 'person added'],
    ...['result moveOtherGroup', 'result moveOtherGroup'],
  ]);
  expect(await contentsOf(db, ['people', 'moved_people', 'audit_log'])).toEqual(before);
});

test('it cannot undo a withdrawal, even by a later sign-off or an altered copy', async () => {
  const { outcomes, school, lists } = await openGroup();
  const result = resultFor(ANN, NOW);
  const first = tabletWith(line('a', ANN), pass('a', result));
  await outcomes(first);
  await examinerOf(school).review(result.fingerprint, { event: 'withdrawn', reason: 'Had help' });
  expect(await outcomes(first)).toEqual(['person known', 'result known']);

  const altered = { ...result, endedAt: result.endedAt + 1 };
  const copy = { ...altered, fingerprint: fingerprintOf(altered) };
  const later = tabletWith(line('a', ANN), pass('a', result, NOW + 5), pass('a', copy, NOW + 5));
  expect(await outcomes(later)).toEqual(['person known', 'result moveDiffers', 'result moveWithdrawn']);
  expect(certificationOf((await lists()).summaries, NOW).status).toBe('withdrawn');
});

test('it skips the supervisor’s own pass, an unearned one, one from the future and damaged records', async () => {
  const { outcomes, lists } = await openGroup();
  const failure = resultFor(ANN, NOW, 'abandoned');
  const raised = { ...failure, passed: true };
  const future = NOW + 30 * DAY_MS;
  const tablet = tabletWith(
    ...[line('me', { name: 'Boss, Sam', badge: '' }), line('a', ANN), { people: [{ id: 'x' }] }],
    ...[pass('me'), pass('a', resultFor({ name: 'Sam Boss', badge: '' }, NOW))],
    ...[pass('a', { ...raised, fingerprint: fingerprintOf(raised) }), pass('a', resultFor(ANN, future), future)],
    { ...pass('a'), reviews: [] },
    { houses: [{ id: 'h' }], observations: [{ id: 'o' }] },
  );
  expect(await outcomes(tablet)).toEqual([
    ...['person moveUnreadable', 'person added', 'person added'],
    ...['house moveUnreadable', 'result moveUnreadable', 'observed moveUnreadable'],
    ...['result moveOwnRecord', 'result moveOwnRecord', 'result scoreUnearned', 'result moveFuture'],
  ]);
  expect((await lists()).summaries).toEqual([]);
});

test('another version of one of the school’s exams is added beside it, once', async () => {
  const { outcomes, lists } = await openGroup();
  const exams = (passMark: number) => {
    const exam = { ...TINY, blueprint: { ...TINY.blueprint, passMark } };
    return tabletWith({ exams: [{ version: 1, id: exam.id, updatedAt: NOW, exam }] });
  };
  expect([await outcomes(exams(90)), await outcomes(exams(80)), await outcomes(exams(80))].flat()).toEqual([
    ...['exam added', 'exam added', 'exam known'],
  ]);
  const kept = (await lists()).exams.map(({ exam }) => `${exam.name} ${exam.blueprint.passMark}`);
  expect(kept.sort()).toEqual(['Audition (2) 80', 'Audition 90']);
});

test('more records than one request takes are all sent', async () => {
  const { move, lists } = await openGroup();
  const people = Array.from({ length: 520 }, (_, i) => line(`p${i}`, { name: `Dealer ${i}`, badge: `${i}` }));
  await move(tabletWith(...people, ...Array.from({ length: 25 }, (_, i) => pass(`p${i}`))));
  const moved = await lists();
  expect([moved.people.length, moved.summaries.length]).toEqual([520, 25]);
});
