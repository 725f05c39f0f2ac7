import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../src/formats/day';
import type { Assignment, Task } from '../../../src/school/homework/assignment';
import { progressOf } from '../../../src/school/homework/progress';
import { workIn } from '../../../src/school/homework/work';
import type { Evidence, SchoolStamp } from '../../../src/study/evidence';

const SET = Date.UTC(2027, 0, 4, 9);
const DEADLINE = Date.UTC(2027, 0, 6);
const STAMP: SchoolStamp = { heard: SET, house: 'default' };
const ROUNDS: Task = { kind: 'rounds', count: 2, mode: 'practice' };

function homework(id: string, tasks: Task[], more: Partial<Assignment> = {}): Assignment {
  const usual = { game: 'pai-gow', note: '', due: '2027-01-05', deadline: DEADLINE, setAt: SET, plan: null };
  return { id, tasks, houses: ['default'], ...usual, ...more };
}

function record(source: Evidence['source'], more: Partial<Evidence> = {}): Evidence {
  return { version: 1, id: '', learner: '', game: 'pai-gow', at: SET + 1, coached: false, uses: [], source, ...more };
}

const lesson = (last: boolean, more?: Partial<Evidence>) =>
  record({ kind: 'lesson', lesson: 'dice', item: 0, passed: true, last }, more);
const item = (right: boolean, more?: Partial<Evidence>) =>
  record({ kind: 'drill', drill: 'count' }, { school: STAMP, uses: [{ skill: 'count', right, ms: 1 }], ...more });
const round = (score: number | null, stamp: Partial<SchoolStamp> = {}, more?: Partial<Evidence>, source = {}) =>
  record(
    { kind: 'round', round: '', score, ...source },
    { coached: score === null, school: { ...STAMP, whole: true, ...stamp }, ...more },
  );

function progress(all: Assignment[], evidence: Evidence[], now = SET + 2) {
  return Object.fromEntries(progressOf(all, workIn(evidence), now));
}
const counted = (task: Task, ...evidence: Evidence[]) => progress([homework('a', [task])], evidence).a!.tasks[0]!.have;

describe('a lesson', () => {
  const dice = [
    homework('a', [{ kind: 'lesson', lesson: 'dice' }]),
    homework('b', [{ kind: 'lesson', lesson: 'dice' }]),
  ];

  test('that was passed long before counts, for every homework that asks for it, and is never late', () => {
    const done = { state: 'done', late: false };
    expect(progress(dice, [lesson(true, { at: 5 })], DEADLINE + 1)).toMatchObject({ a: done, b: done });
  });

  test('is only begun until its last exercise is passed, and another game’s is not it', () => {
    expect(progress(dice, [lesson(false)]).a!.state).toBe('begun');
    expect(progress(dice, [lesson(true, { game: 'sic-bo' })]).a!.state).toBe('notBegun');
  });
});

test('a drill needs all of its items, and scores the share that were right', () => {
  const drill = [homework('a', [{ kind: 'drill', drill: 'count', items: 4 }])];
  const items = [item(true), item(false), item(false, { partOf: 'next' }), item(true)];
  expect(progress(drill, items).a).toMatchObject({ state: 'begun', tasks: [{ have: 3, need: 4 }] });
  expect(progress(drill, [...items, item(true), item(false)]).a).toMatchObject({ state: 'done', score: 75 });
});

describe('a round', () => {
  test('counts only whole, in the school’s house, and once the tablet has the homework', () => {
    expect(counted(ROUNDS, round(50))).toBe(1);
    expect(counted(ROUNDS, round(100, { house: 'maryland' }), round(100, { house: 'default&way=school' }))).toBe(0);
    expect(counted(ROUNDS, round(100, { heard: SET - 1 }), round(100, {}, { school: STAMP }))).toBe(0);
    expect(counted(ROUNDS, record({ kind: 'round', round: '', score: 100 }))).toBe(0);
  });

  test('is judged without the tablet’s clock', () => {
    expect(counted(ROUNDS, round(100, {}, { at: 0 }), round(100, {}, { at: SET + 900 * DAY_MS }))).toBe(2);
    expect(counted(ROUNDS, round(100, { heard: SET - 1 }, { at: SET + DAY_MS }))).toBe(0);
  });

  test('must meet the terms', () => {
    expect(counted({ ...ROUNDS, least: 90 }, round(89), round(90))).toBe(1);
    expect(counted(ROUNDS, round(null))).toBe(0);
    expect(counted({ ...ROUNDS, mode: 'guided' }, round(null), round(10))).toBe(2);
    expect(counted({ ...ROUNDS, chips: 'real' }, round(100), round(100, {}, {}, { chips: 'real' }))).toBe(1);
    expect(progress([homework('a', [{ ...ROUNDS, least: 90 }])], [round(20)]).a).toMatchObject({
      state: 'begun',
      score: null,
    });
  });

  test('counts only at its first try', () => {
    expect(counted(ROUNDS, round(90, { seed: 'a' }), round(90, { seed: 'a' }))).toBe(1);
    expect(counted({ ...ROUNDS, least: 90 }, round(50, { seed: 'a' }), round(100, { seed: 'a' }))).toBe(0);
  });

  test('is not a shift, and a short shift is not a long one', () => {
    const shift = (minutes: number) => round(null, { minutes }, {}, { shift: true });
    const task: Task = { kind: 'shift', minutes: 20, mode: 'guided' };
    expect([counted(task, round(100), shift(10)), counted(task, shift(40))]).toEqual([0, 1]);
    expect(counted({ ...ROUNDS, mode: 'guided' }, shift(20))).toBe(0);
  });

  test('counts once, for the earliest homework that it suits', () => {
    const later = homework('later', [ROUNDS], { deadline: DEADLINE + DAY_MS });
    const hard = homework('hard', [{ ...ROUNDS, least: 95 }], { deadline: DEADLINE - 1 });
    expect(
      progress([later, homework('soon', [ROUNDS]), hard], [round(80), round(90), round(70), round(100)]),
    ).toMatchObject({
      soon: { state: 'done', score: 85 },
      later: { tasks: [{ have: 1, score: 70 }] },
      hard: { tasks: [{ have: 1, score: 100 }] },
    });
  });

  test('goes to other homework before a day of a plan that has not come', () => {
    const all = [
      homework('plan', [ROUNDS], { plan: { id: 'p', day: 1 } }),
      homework('other', [ROUNDS], { deadline: DEADLINE + DAY_MS }),
    ];
    expect(progress(all, [round(90), round(90), round(90)])).toMatchObject({
      other: { state: 'done' },
      plan: { state: 'begun' },
    });
    expect(progress(all, [round(90, { heard: DEADLINE - 1 })])).toMatchObject({
      other: { state: 'notBegun' },
      plan: { state: 'begun' },
    });
  });

  test('is not swallowed by homework that has closed', () => {
    const heard = DEADLINE + 28 * DAY_MS;
    const all = [homework('old', [ROUNDS]), homework('new', [ROUNDS], { setAt: heard, deadline: heard + DAY_MS })];
    expect(progress(all, [round(90, { heard })])).toMatchObject({
      old: { state: 'notBegun' },
      new: { state: 'begun' },
    });
  });
});

test('homework is late from the end of its day, until and unless it was finished before', () => {
  const late = (times: number[], now: number) =>
    progress(
      [homework('a', [ROUNDS])],
      times.map((at) => round(90, {}, { at })),
      now,
    ).a!.late;
  expect([late([], DEADLINE - 1), late([], DEADLINE)]).toEqual([false, true]);
  expect(late([SET, DEADLINE - 1, DEADLINE + 5], DEADLINE + 9)).toBe(false);
  expect(late([SET, DEADLINE], DEADLINE + 9)).toBe(true);
});
