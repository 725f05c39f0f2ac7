import { expect, test } from 'vitest';
import { GAMES } from '../../../src/app/games';
import { defaultSettings } from '../../../src/game-api/settings';
import { definition } from '../../../src/games/pai-gow/definition';
import { addHouse, chooseHouse } from '../../../src/school/homework/house-routes';
import { assignPlan, changeDue, groupHomework, previewPlan, takeBack } from '../../../src/school/homework/routes';
import { aDollarOver, drillItem, evidenceRecord, lessonItem, roundRecord } from '../practice/records';
import { expectRefusal } from '../test-school';
import { ONE_ROUND, openClass } from './class';

const HOUR = 3_600_000;

test('homework reaches the group, whoever joins later, and only those who are named', async () => {
  const { school, ann, join, set, report } = await openClass();
  const [bo, stranger] = [await join('Bo'), await join('Cy', await school.group('Other'))];
  const [before, other] = [await ann.version(), await stranger.version()];
  expect(await ann.version()).toBe(before);
  const all = await set([ONE_ROUND], { note: ' <b>Slowly</b> ' });
  const own = await set([{ kind: 'skill', skill: definition.course.skills[0]!.id }], {
    people: [bo.id],
    due: '2027-01-04',
  });
  expect(await ann.version()).not.toBe(before);
  expect(await stranger.version()).toBe(other);

  const late = await join('Di');
  const idsOf = async (learner: typeof ann) => (await learner.homework()).assignments.map(({ id }) => id);
  expect(await Promise.all([ann, bo, late, stranger].map(idsOf))).toEqual([[all], [own, all], [all], []]);
  expect((await report(all)).assignment).toMatchObject({ note: '<b>Slowly</b>', names: null, tally: { notBegun: 3 } });
  expect((await report(own)).assignment.names).toEqual(['Bo']);

  // Homework for one person does not become the whole group's when they are erased.
  await school.db.deleteFrom('people').where('id', '=', bo.id).execute();
  expect(await idsOf(ann)).toEqual([all]);
});

test('homework that cannot be done is refused', async () => {
  const { school, set } = await openClass();
  await expectRefusal(set([{ kind: 'lesson', lesson: 'tiger-9' }]), 400, 'taskNotInHouse');
  await expectRefusal(set([{ kind: 'drill', drill: 'constructor' }]), 400, 'taskNotInHouse');
  await expectRefusal(set([{ kind: 'shift', minutes: 10, mode: 'guided' }], { game: 'sic-bo' }), 400, 'taskNotInHouse');
  await expectRefusal(set([{ ...ONE_ROUND, mode: 'guided', least: 90 }]), 400, 'guidedHasNoScore');
  await expectRefusal(set([ONE_ROUND], { due: '2027-01-03' }), 400, 'dueInPast');
  await expectRefusal(set([ONE_ROUND], { due: '9999-12-31' }), 400, 'dueTooLate');
  await expectRefusal(set([ONE_ROUND], { timeZone: 'Mars/Base' }), 400, 'badTimeZone');
  await expectRefusal(
    set([ONE_ROUND], { people: [await school.person(await school.group('Other'))] }),
    400,
    'notInThisGroup',
  );
  await expectRefusal(set([]), 400);
  expect(await school.db.selectFrom('assignments').selectAll().execute()).toEqual([]);
});

test('a due day ends at the supervisor’s midnight', async () => {
  const { set, report } = await openClass();
  const deadline = async (timeZone: string, due: string) =>
    new Date((await report(await set([ONE_ROUND], { timeZone, due }))).assignment.deadline).toISOString();
  expect(await deadline('Asia/Macau', '2027-01-05')).toBe('2027-01-05T16:00:00.000Z');
  expect(await deadline('America/Los_Angeles', '2027-03-14')).toBe('2027-03-15T07:00:00.000Z');
});

test('rounds count by the server’s own replay and score, whatever the tablet claims or its clock says', async () => {
  const { clock, ann, set, report } = await openClass();
  const id = await set([{ ...ONE_ROUND, least: 100 }]);
  const row = async () => (await report(id)).people[0]!;
  await ann.deal({ id: 'old', heard: clock.now - 1, at: clock.now + 99 * HOUR });
  await ann.deal({ id: 'part', scenario: { extent: 'deal' } });
  await ann.deal({ id: 'elsewhere', house: definition.houses.builtIn.maryland, settings: { house: 'maryland' } });
  await ann.deal({ id: 'misnamed', house: definition.houses.builtIn.maryland });
  await ann.deal({ id: 'watched', settings: { mode: 'watch' } }).catch(() => undefined);
  const school = { heard: clock.now, house: 'default', whole: true } as const;
  await ann.send(
    evidenceRecord({ id: 'round-x', at: clock.now, source: { kind: 'round', round: 'x', score: 100 }, school }),
  );
  expect((await row()).state).toBe('notBegun');

  expect(roundRecord({ id: 'slipped', seed: 'r', at: 0, slip: aDollarOver }).record.file.marks).not.toEqual([]);
  await ann.deal({ id: 'slipped', seed: 'r', slip: aDollarOver });
  await ann.deal({ id: 'coached', settings: { mode: 'guided' } });
  expect(await row()).toMatchObject({ state: 'begun', tasks: [{ have: 0, tries: 2 }] });
  await ann.deal({ id: 'reset-clock', at: 9_000_000 });
  expect(await row()).toMatchObject({ state: 'done', score: 100, late: false });
});

test('one round under several ids counts once, and real chips must really have been dealt', async () => {
  const { ann, set, report } = await openClass();
  const [plain, real] = [
    await set([{ ...ONE_ROUND, count: 3 }], { due: '2027-01-06' }),
    await set([{ ...ONE_ROUND, chips: 'real' }]),
  ];
  for (const id of ['a', 'b', 'c']) await ann.deal({ id, seed: 'same', settings: { chips: 'real' } });
  expect((await report(plain)).people[0]!.tasks).toMatchObject([{ have: 1 }]);
  expect((await report(real)).people[0]!.tasks).toMatchObject([{ have: 0 }]);
});

test('a round as a tablet deals it counts in every built-in house of every game', async () => {
  const { clock, group, teacher, ann, set, report } = await openClass();
  for (const gameUi of GAMES) {
    const { id: game } = gameUi;
    const roundUi = await gameUi.loadRound({ noShift: true });
    let was: string | null = null;
    for (const name of gameUi.houses) {
      const { id } = await teacher.call(addHouse, { body: { game, house: name } });
      await teacher.call(chooseHouse, { params: { group }, body: { game, house: id, was } });
      was = id;
      clock.now += 1000;
      const homework = await set([ONE_ROUND], { game });
      const { house } = roundUi.setUp({ ...defaultSettings(gameUi), house: name });
      await ann.deal({ id: `${game}-${name}`, game, house, settings: { house: name } });
      expect((await report(homework)).people[0]!.state, name).toBe('done');
    }
  }
});

test('a drill item that the server replayed has the server’s score', async () => {
  const { clock, ann, set, report } = await openClass();
  const id = await set([{ kind: 'skill', skill: 'read-stack' }]);
  const at = clock.now;
  const source = { kind: 'drill', drill: 'skill/read-stack' } as const;
  for (const [item, slip] of [undefined, aDollarOver].entries()) {
    const claim = evidenceRecord({ id: `d${item}`, at, source, school: { heard: at, house: 'default' } });
    await ann.send(claim, drillItem({ id: claim.id, at, skill: 'read-stack', slip })!);
  }
  expect((await report(id)).people[0]).toMatchObject({ score: 50, reported: 0, tasks: [{ have: 2 }] });
});

test('the report says who is done, begun and late, and work that was offline is not late', async () => {
  const { clock, ann, join, set, report } = await openClass();
  const [bo, cy] = [await join('Bo'), await join('Cy'), await join('Di')];
  for (const learner of [ann, bo, cy])
    await learner.send(lessonItem({ id: 'l', at: clock.now - HOUR, lesson: 'dice' })!);
  const id = await set([
    { kind: 'lesson', lesson: 'dice' },
    { kind: 'drill', drill: 'dice' },
  ]);
  const heard = clock.now;
  const drill = (count: number, at: number) =>
    Array.from({ length: count }, (_, item) =>
      evidenceRecord({
        ...{ id: `item-${item}`, at, source: { kind: 'drill', drill: 'dice' }, school: { heard, house: 'default' } },
        uses: [{ skill: 'dice', right: item > 1, ms: 900 }],
      }),
    );
  clock.now += 72 * HOUR;
  await ann.send(...drill(10, heard + HOUR));
  await bo.send(...drill(10, clock.now));
  await cy.send(...drill(4, heard + HOUR));
  const { assignment, people } = await report(id);
  expect(assignment.tally).toEqual({ done: 2, begun: 1, notBegun: 1, late: 3 });
  expect(people).toMatchObject([
    { name: 'Ann', state: 'done', late: false, score: null, reported: 10, slips: 2 },
    { name: 'Bo', state: 'done', late: true },
    { name: 'Cy', state: 'begun', late: true, tasks: [{ have: 1 }, { have: 4, need: 10 }] },
    { name: 'Di', state: 'notBegun', late: true },
  ]);
});

test('a pass in a lesson that has since been split counts for the lessons that took its place', async () => {
  const { clock, ann, set, report } = await openClass();
  const { id, formerly } = definition.course.lessons.find((each) => each.formerly && each.formerly.lesson !== each.id)!;
  const source = { kind: 'lesson', lesson: formerly!.lesson, item: formerly!.last, passed: true, last: false } as const;
  await ann.send(evidenceRecord({ id: 'old', at: clock.now, source }));
  expect((await report(await set([{ kind: 'lesson', lesson: id }]))).people[0]!.state).toBe('done');
});

test('of two changes to one revision only one is taken, and changes are logged', async () => {
  const { school, teacher, ann, set } = await openClass();
  const params = { assignment: await set([ONE_ROUND]) };
  const moves = await Promise.allSettled(
    ['2027-01-08', '2027-01-09'].map((due) => teacher.call(changeDue, { params, body: { revision: 1, due } })),
  );
  expect(moves.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await ann.homework()).assignments[0]!.due).toBe(
    moves[0]!.status === 'fulfilled' ? '2027-01-08' : '2027-01-09',
  );
  await expectRefusal(teacher.call(takeBack, { params, body: { revision: 1 } }), 409, 'stale');
  const version = await ann.version();
  await teacher.call(takeBack, { params, body: { revision: 2 } });
  expect(await ann.version()).not.toBe(version);
  expect((await ann.homework()).assignments).toEqual([]);
  const log = await school.db.selectFrom('audit_log').select('kind').orderBy('seq').execute();
  expect(log.map(({ kind }) => kind)).toEqual(['homeworkMoved', 'homeworkTakenBack']);
});

test('the plan is set as it was previewed, and taken back whole', async () => {
  const { group, teacher, ann, set } = await openClass();
  const params = { group };
  const other = await set([ONE_ROUND], { due: '2027-02-01' });
  await expectRefusal(teacher.call(assignPlan, { params, body: { start: '2026-12-28' } }), 400, 'dueInPast');
  const preview = await teacher.call(previewPlan, { params, query: { start: '2027-01-05' } });
  const { ids } = await teacher.call(assignPlan, { params, body: { start: '2027-01-05' } });
  expect((await ann.homework()).assignments.slice(0, 15)).toMatchObject(
    preview.map(({ due, tasks }, day) => ({ due, tasks, plan: { day } })),
  );
  await teacher.call(takeBack, { params: { assignment: ids[3]! }, body: { revision: 1, wholePlan: true } });
  expect((await teacher.call(groupHomework, { params })).assignments.map(({ id }) => id)).toEqual([other]);
});
