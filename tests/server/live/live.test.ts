import { beforeAll, describe, expect, it } from 'vitest';
import { DAY_MS, utcDay } from '../../../src/formats/day';
import { checkIn } from '../../../src/school/briefing/briefing';
import { assign } from '../../../src/school/homework/routes';
import {
  endRoomRound,
  learnerReport,
  liveClass,
  roomResults,
  slipsInSkill,
  startRoomRound,
  workReplay,
} from '../../../src/school/live/routes';
import { sendPractice, type PracticeRecord } from '../../../src/school/practice/routes';
import { aDollarOver, drillItem, evidenceRecord, lessonItem, roundRecord } from '../practice/records';
import { expectRefusal, openTestSchool, type TestSchool } from '../test-school';

let test: TestSchool;
let serial = 0;
beforeAll(async () => {
  test = await openTestSchool();
});

async function newClass() {
  const group = await test.group();
  const teacher = await test.staff('supervisor', { groups: [group] });
  const params = { group };
  const join = async (name: string) => {
    const { id, call } = await test.learner(group, name);
    return {
      id,
      send: (...records: PracticeRecord[]) => call(sendPractice, { params: { person: id }, body: { records } }),
      checkIn: (activity: string | null = '') => call(checkIn, { params: { person: id }, body: { activity } }),
    };
  };
  const view = (since?: number) => teacher.call(liveClass, { params, query: { since: since?.toString() } });
  const member = async (id: string) => (await view()).members.find((each) => each.id === id);
  return { group, params, teacher, view, member, ann: await join('Ann'), bo: await join('Bo') };
}

function tried(skill: string, right: boolean, ago = 0) {
  const source = { kind: 'drill', drill: 'today' } as const;
  return evidenceRecord({ id: `t${serial++}`, at: test.clock.now - ago, source, uses: [{ skill, right, ms: 1000 }] });
}

describe('the class', () => {
  it('shows who is working and on what, until their tablet goes quiet or is hidden', async () => {
    const { group, member, ann, bo } = await newClass();
    const absent = await test.person(group, 'Cy');
    await ann.checkIn('lesson/shuffle');
    await bo.checkIn(null);
    await bo.send(tried('cup', true, DAY_MS));
    expect(await member(ann.id)).toMatchObject({ joined: true, activity: 'lesson/shuffle', lastPractised: null });
    expect(await member(bo.id)).toMatchObject({ activity: null, lastPractised: test.clock.now - DAY_MS });
    expect(await member(absent)).toMatchObject({ joined: false, activity: null });
    test.clock.now += 30_000;
    expect(await member(ann.id)).toMatchObject({ joined: true, activity: null });
  });

  it('calls a learner stuck from their third miss in a row until a success, or for a week', async () => {
    const { member, ann, bo } = await newClass();
    await ann.send(tried('cup', true, 9), tried('cup', false, 8), tried('cup', false, 7), tried('dice', false, 6));
    expect((await member(ann.id))?.stuck).toEqual([]);
    await ann.send(tried('cup', false, 5));
    expect((await member(ann.id))?.stuck).toEqual([{ game: 'pai-gow', kind: 'skill', subject: 'cup', run: 3 }]);
    await ann.send(tried('cup', true));
    expect((await member(ann.id))?.stuck).toEqual([]);
    await bo.send(...[1, 2, 3].map(() => tried('cup', false, 8 * DAY_MS)));
    expect((await member(bo.id))?.stuck).toEqual([]);
  });

  it('calls a learner stuck on a lesson whose exercise they keep needing help with', async () => {
    const { member, ann } = await newClass();
    const source = { kind: 'lesson', lesson: 'count', item: 2, passed: false, last: false } as const;
    await ann.send(...['a', 'b', 'c'].map((id) => evidenceRecord({ id, at: test.clock.now, source })));
    expect((await member(ann.id))?.stuck).toEqual([{ game: 'pai-gow', kind: 'lesson', subject: 'count', run: 3 }]);
  });

  it('counts misses by skill and by period, for its own people only', async () => {
    const { view, ann, bo } = await newClass();
    const other = await newClass();
    await other.ann.send(tried('stub', false));
    await ann.send(tried('dice', false), tried('dice', false), tried('dice', false), tried('cup', false, 3 * DAY_MS));
    await bo.send(tried('cup', false), tried('cup', false, 2 * DAY_MS), tried('stub', true));
    const rows = async (since?: number) =>
      (await view(since)).missed.map((row) => [row.skill, row.learners, row.misses]);
    expect(await rows()).toEqual([
      ['cup', 2, 3],
      ['dice', 1, 3],
    ]);
    expect(await rows(0)).toEqual(await rows());
    expect(await rows(test.clock.now - DAY_MS)).toEqual([
      ['dice', 1, 3],
      ['cup', 1, 1],
    ]);
  });

  it('counts wrong answers to a lesson’s questions, and offers the lesson again once they have been answered', async () => {
    const { params, teacher, view, member, ann } = await newClass();
    const [game, lesson, skill] = ['pai-gow', 'compare', 'lesson:compare'];
    const body = { game, tasks: [{ kind: 'lesson', lesson } as const], due: utcDay(test.clock.now + 2 * DAY_MS) };
    await teacher.call(assign, { params, body });
    expect((await view()).drills).toMatchObject([{ skill }]);
    const at = (test.clock.now += 60_000);
    const question = { title: 'some.title', ask: { key: 'some.ask', facts: { number: 3 } } };
    const records = [true, false, false, false].map((right, i) => {
      const record = { version: 1, id: `q${i}`, at: at - 9 + i, game, lesson, question, right };
      return { kind: 'exercise', id: record.id, record } as const;
    });
    await ann.send(...records);
    expect(await view()).toMatchObject({ missed: [{ skill, misses: 3, learners: 1 }], drills: [] });
    expect((await member(ann.id))?.stuck).toMatchObject([{ subject: skill, run: 3 }]);
    const { slips } = await teacher.call(slipsInSkill, { params, query: { game, skill } });
    expect(slips.map((slip) => slip.question)).toEqual([question, question, question]);
    expect(await teacher.call(learnerReport, { params: { person: ann.id } })).toMatchObject({
      lessons: [{ lesson, done: false, wrongAnswers: 3 }],
      weak: [{ subject: skill, tries: 4, right: 1 }],
    });
  });

  it('says which drills are already set', async () => {
    const { params, teacher, view, ann } = await newClass();
    expect(await view()).toMatchObject({ hasHomework: false, drills: [] });
    const due = utcDay(test.clock.now + 2 * DAY_MS);
    const body = { game: 'pai-gow', tasks: [{ kind: 'skill', skill: 'cup' } as const], due, people: [ann.id] };
    const { id } = await teacher.call(assign, { params, body });
    expect(await view()).toMatchObject({
      hasHomework: true,
      drills: [{ assignment: id, skill: 'cup', person: ann.id }],
    });
  });
});

describe('a single slip', () => {
  it('leads to the replay of its exercise, with the server’s mark', async () => {
    const { params, teacher, ann, bo } = await newClass();
    const [game, skill, at] = ['sic-bo', 'pay:small', test.clock.now];
    const item = drillItem({ id: 'd', at, game, skill, slip: aDollarOver })!;
    const reported = tried(skill, false, 1000);
    await ann.send(item);
    await bo.send({ ...reported, record: { ...reported.record, game } });
    const { slips } = await teacher.call(slipsInSkill, { params, query: { game, skill } });
    expect(slips).toMatchObject([
      { name: 'Ann', kind: 'drill', work: 'd', position: 0, mark: { id: 'wrong-pay' } },
      { name: 'Bo', mark: null },
    ]);
    expect((await teacher.call(slipsInSkill, { params, query: { game, skill, person: bo.id } })).slips).toHaveLength(1);
    const { file, span } = item.record as { file: unknown; span: unknown };
    const replay = (person: string, work: string) => teacher.call(workReplay, { params: { person }, query: { work } });
    expect(await replay(ann.id, 'd')).toMatchObject({ file, span, marks: [slips[0]?.mark] });
    await expectRefusal(replay(bo.id, reported.id), 404, 'noReplay');
    await expectRefusal(replay(bo.id, 'd'), 404, 'notAtSchool');
  });

  it('of a learner in another group is not listed', async () => {
    const [mine, other] = [await newClass(), await newClass()];
    await other.ann.send(tried('cup', false));
    const query = { game: 'pai-gow', skill: 'cup', person: other.ann.id };
    expect((await mine.teacher.call(slipsInSkill, { params: mine.params, query })).slips).toEqual([]);
  });
});

it('reports one learner’s days, lessons, weak skills and rounds', async () => {
  const { teacher, ann } = await newClass();
  const at = test.clock.now;
  await ann.send(
    lessonItem({ id: 'l1', at, lesson: 'shuffle' })!,
    lessonItem({ id: 'l2', at, lesson: 'count', item: 0 })!,
    roundRecord({ id: 'r', at, game: 'sic-bo' }),
    ...[true, false, true].map((right, i) => tried('fold', right, 40 * DAY_MS - i)),
  );
  const report = await teacher.call(learnerReport, { params: { person: ann.id } });
  expect(Object.fromEntries(report.quarters.map(({ kind, count }) => [kind, count]))).toEqual({ lesson: 2, round: 1 });
  expect(Object.fromEntries(report.lessons.map(({ lesson, done }) => [lesson, done]))).toEqual({
    shuffle: true,
    count: false,
  });
  expect(report.weak).toEqual([{ game: 'pai-gow', subject: 'fold', tries: 3, right: 2 }]);
  expect(report.rounds).toMatchObject([{ work: 'round-r', score: 100, marks: 0, coached: false }]);
});

describe('a round for the whole room', () => {
  const body = { game: 'sic-bo', mode: 'practice' } as const;

  it('gives each tablet one seed, and shows first tries and the slips that they share', async () => {
    const { params, teacher, ann, bo } = await newClass();
    const outsider = (await newClass()).ann;
    const { id } = await teacher.call(startRoomRound, { params, body });
    const offered = (await ann.checkIn()).roomRound;
    expect((await bo.checkIn()).roomRound).toEqual(offered);
    expect((await outsider.checkIn()).roomRound).toBeNull();
    const { seed, ...settings } = Object.fromEntries(new URLSearchParams(offered?.link));
    expect(settings).toEqual({ ...body, extent: 'full', house: 'macau' });

    const at = test.clock.now;
    const deal = { game: 'sic-bo', seed, at, scenario: { winner: 'small' } };
    await ann.send(roundRecord({ ...deal, id: 'coached', settings: { mode: 'guided' } }));
    expect((await ann.checkIn()).roomRound?.finished).toBe(false);
    await ann.send(
      roundRecord({ ...deal, id: 'second' }),
      roundRecord({ ...deal, id: 'first', at: at - 1, slip: aDollarOver }),
    );
    for (const learner of [bo, outsider]) await learner.send(roundRecord({ ...deal, id: 'own', slip: aDollarOver }));
    expect((await ann.checkIn()).roomRound?.finished).toBe(true);
    const results = await teacher.call(roomResults, { params });
    expect(results?.members.map(({ dealt }) => dealt?.score)).toEqual([75, 75]);
    expect(results?.slips).toMatchObject([{ mark: { id: 'wrong-pay' }, learners: 2 }]);

    await teacher.call(endRoomRound, { params, body: { id } });
    expect((await bo.checkIn()).roomRound).toBeNull();
    expect(await teacher.call(roomResults, { params })).toMatchObject({ ended: true, slips: results?.slips });
  });

  it('starts once when two instructors tap together, is not ended by an old page, and ends by itself', async () => {
    const { params, teacher, ann } = await newClass();
    const old = await teacher.call(startRoomRound, { params, body });
    await teacher.call(endRoomRound, { params, body: old });
    const starts = await Promise.allSettled([1, 2].map(() => teacher.call(startRoomRound, { params, body })));
    expect(starts.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    await teacher.call(endRoomRound, { params, body: old });
    expect((await ann.checkIn()).roomRound).not.toBeNull();
    test.clock.now += 3 * 3_600_000;
    expect((await ann.checkIn()).roomRound).toBeNull();
  });

  it('refuses a length that the game does not have', async () => {
    const { params, teacher } = await newClass();
    await expectRefusal(
      teacher.call(startRoomRound, { params, body: { ...body, extent: 'short' } }),
      400,
      'noSuchExtent',
    );
  });
});
