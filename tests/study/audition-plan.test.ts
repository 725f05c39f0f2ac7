import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DAILY_MINUTES, faultInDate, formatAudition, parseAudition } from '../../src/study/audition-date';
import { planFor, standingOf, suggestMinutes, type Standing, type Studies } from '../../src/study/audition-plan';
import { addDays } from '../../src/study/days';
import type { Evidence } from '../../src/study/evidence';
import type { Syllabus } from '../../src/study/readiness';
import { minutesOf, workLeft, type Task } from '../../src/study/work-left';
import { DAY, right, shown, START } from './evidence';

const SYLLABUS: Syllabus = {
  house: 'here',
  lessons: ['one', 'two', 'audition-day'],
  skills: ['count', 'pay'],
  drills: [{ id: 'count', skills: ['count'], par: 4000 }],
};
const DURATIONS = { roundMinutes: 5, mockMinutes: 25 };
const TODAY = '2030-01-01';

const finished = (lesson: string, day = 0): Evidence =>
  shown(day, [], { source: { kind: 'lesson', lesson, item: 3, passed: true, last: true } });
const round = (score: number, house = 'here'): Evidence =>
  shown(0, [], { source: { kind: 'round', round: 'r', score, house } });
const named = (tasks: readonly Task[]): string[] => tasks.map(({ kind, id }) => (id ? `${kind} ${id}` : kind));
const lessons = (count: number): Task[] =>
  Array.from({ length: count }, (_, index) => ({ kind: 'lesson', id: `${index}`, minutes: 5 }));
const standing = (work: Task[], changes: Partial<Standing> = {}): Standing => ({
  today: TODAY,
  work,
  doneToday: 0,
  reviewsDue: false,
  dayLesson: false,
  ...changes,
});
const standingAt = (evidence: Evidence[], now: number, changes: Partial<Studies> = {}): Standing =>
  standingOf(
    { syllabus: SYLLABUS, durations: DURATIONS, evidence, reviewsDue: false, hasDayLesson: true, ...changes },
    now,
  );
const inDays = (days: number, minutes = 15) => ({ day: addDays(TODAY, days), minutes });

beforeEach(() => vi.stubEnv('TZ', 'UTC'));
afterEach(() => vi.unstubAllEnvs());

describe('the work left', () => {
  test('covers all five checks for a beginner, in the home screen’s order', () => {
    const work = workLeft(SYLLABUS, DURATIONS, []);
    expect(named(work)).toEqual([
      ...['lesson one', 'lesson two', 'lesson audition-day', 'skills'],
      ...Array<string>(7).fill('round'),
      ...Array<string>(3).fill('pace count'),
      'mock',
    ]);
    expect(minutesOf(work)).toBe(15 + 2 + 35 + 3 + 25);
  });

  test('counts only the good rounds since the last poor one, in this house', () => {
    const rounds = (evidence: Evidence[]): number =>
      workLeft(SYLLABUS, DURATIONS, evidence).filter(({ kind }) => kind === 'round').length;
    expect(rounds([90, 90, 90, 90].map((score) => round(score)))).toBe(1);
    expect(rounds([90, 90, 90, 90, 79].map((score) => round(score)))).toBe(7);
    expect(rounds([90, 90, 90, 90].map((score) => round(score, 'elsewhere')))).toBe(7);
  });

  test('is nothing once every check is met', () => {
    const evidence = [
      ...SYLLABUS.lessons.map((lesson) => finished(lesson)),
      ...Array.from({ length: 10 }, () => shown(0, [right('count'), right('pay')])),
      ...Array.from({ length: 5 }, () => round(80)),
      shown(0, [], { source: { kind: 'mock', passed: true, house: 'here' } }),
    ];
    expect(workLeft(SYLLABUS, DURATIONS, evidence)).toEqual([]);
    expect(named(workLeft(SYLLABUS, DURATIONS, evidence.slice(0, -1)))).toEqual(['mock']);
  });
});

describe('the plan', () => {
  // After 5 minutes of reviews, 15 minutes a day hold two lessons, 30 hold five, and 120 hold twenty-three.
  test.each([
    [10, 5, 'onCourse', 15],
    [10, 4, 'behind', 20],
    [10, 2, 'behind', 30],
    [23, 1, 'behind', 120],
    [24, 1, 'short', null],
    [0, 3, 'ready', 15],
    [10, 0, 'today', null],
    [10, -1, 'passed', null],
  ])('%i lessons in %i days at 15 minutes a day is %s', (count, days, status, minutesNeeded) => {
    expect(planFor(standing(lessons(count)), inDays(days))).toMatchObject({ status, minutesNeeded, daysLeft: days });
  });

  test('says when the work could end, if the days are too few', () => {
    expect(planFor(standing(lessons(50)), inDays(1)).endsOn).toBe('2030-01-03');
  });

  test('gives a long task a day of its own, but not a day that is already used', () => {
    const mock: Task[] = [{ kind: 'mock', minutes: 25 }];
    const daysOf = (doneToday: number): string[][] =>
      planFor(standing(mock, { doneToday }), inDays(2)).days.map(({ tasks }) => named(tasks));
    expect(daysOf(0)).toEqual([['mock'], ['review']]);
    expect(daysOf(5)).toEqual([[], ['review', 'mock']]);
  });

  test('ends with the lesson about the day, once, and only in a course that has it', () => {
    const lastDay = (days: number, changes: Partial<Studies> = {}): string[] =>
      named(planFor(standingAt([], START, changes), inDays(days, 120)).days.at(-1)!.tasks);
    const notRequired = { syllabus: { ...SYLLABUS, lessons: ['one'] } };
    expect(lastDay(9)).toEqual(['review', 'reread audition-day']);
    expect(lastDay(9, notRequired)).toEqual(['review', 'reread audition-day']);
    expect(lastDay(1).filter((task) => task.endsWith('audition-day'))).toHaveLength(1);
    expect(lastDay(9, { ...notRequired, hasDayLesson: false })).toEqual(['review']);
  });

  test('doing today’s work leaves the later days as they were, and a missed day moves them', () => {
    const at = (evidence: Evidence[], now: number) => planFor(standingAt(evidence, now), inDays(7));
    const morning = at([], START);
    expect(morning.status).toBe('onCourse');
    expect(named(morning.days[0]!.tasks)).toEqual(['lesson one', 'lesson two']);
    const evening = at([finished('one'), finished('two')], START + 1000);
    expect(evening.days).toEqual([{ day: TODAY, tasks: [] }, ...morning.days.slice(1)]);
    expect(at([], START + DAY).status).toBe('behind');
  });

  test('time that clears no work still uses up the day, and a break does not', () => {
    const spent = (minutes: number[]): number => {
      const evidence = minutes.map((minute) => ({ ...round(50), at: START + minute * 60_000 }));
      return standingAt(evidence, START + DAY / 2).doneToday;
    };
    expect(spent([0, 6, 12, 18])).toBe(18 - 5);
    expect(spent([0, 6, 200, 206])).toBe(12 - 5);
  });

  test('loses no work, and the time that it names is the least that catches up', () => {
    const task = fc.integer({ min: 1, max: 25 }).map((minutes): Task => ({ kind: 'round', minutes }));
    const inputs = [
      fc.array(task, { minLength: 1, maxLength: 60 }),
      fc.integer({ min: 1, max: 30 }),
      fc.nat(40),
    ] as const;
    fc.assert(
      fc.property(...inputs, fc.constantFrom(...DAILY_MINUTES), (work, days, doneToday, minutes) => {
        const now = standing(work, { doneToday });
        const plan = planFor(now, inDays(days, minutes));
        const shares = plan.days.map(({ tasks }) => tasks.filter(({ kind }) => kind !== 'review'));
        expect([...shares.flat(), ...plan.leftOver]).toEqual(work);
        for (const share of shares) expect(share.length === 1 || minutesOf(share) + 5 <= minutes).toBe(true);
        const fits = (daily: number): boolean => planFor(now, inDays(days, daily)).status === 'onCourse';
        expect(DAILY_MINUTES.filter(fits)).toEqual(
          DAILY_MINUTES.filter((daily) => daily >= (plan.minutesNeeded ?? Infinity)),
        );
        expect(fits(suggestMinutes(now, addDays(TODAY, days)))).toBe(plan.status !== 'short');
      }),
      { seed: 15, numRuns: 200 },
    );
  });

  test.each([
    ['America/New_York', '2027-03-13T23:30-05:00', '2027-03-13'],
    ['America/New_York', '2027-11-06T00:10-04:00', '2027-11-06'],
    ['America/Santiago', '2027-09-04T23:30-04:00', '2027-09-04'],
    ['Pacific/Kiritimati', '2028-02-28T00:10+14:00', '2028-02-28'],
    ['Pacific/Pago_Pago', '2027-12-30T23:50-11:00', '2027-12-30'],
  ])('counts the learner’s own days in %s at %s', (zone, time, today) => {
    vi.stubEnv('TZ', zone);
    const later = (days: number): string => {
      const date = new Date(today);
      date.setUTCDate(date.getUTCDate() + days);
      return date.toISOString().slice(0, 10);
    };
    const plan = planFor(standingAt([], Date.parse(time)), { day: later(3), minutes: 60 });
    expect(plan.days.map(({ day }) => day)).toEqual([today, later(1), later(2)]);
  });
});

describe('the date', () => {
  test.each([
    ['', 'unreadable'],
    ['2030-02-30', 'unreadable'],
    ['20300-01-05', 'unreadable'],
    ['2029-12-31', 'past'],
    ['0030-01-05', 'past'],
    ['2030-01-01', null],
    ['2031-01-01', null],
    ['2031-01-02', 'far'],
  ])('“%s” is %s', (text, fault) => expect(faultInDate(text, TODAY)).toBe(fault));

  test('is read back as it was stored, and anything else counts as no answer', () => {
    const stored = '{"version":1,"audition":{"day":"2030-01-05","minutes":30}}';
    expect(parseAudition(stored)).toEqual({ day: '2030-01-05', minutes: 30 });
    expect(formatAudition({ day: '2030-01-05', minutes: 30 })).toBe(stored);
    expect(parseAudition(formatAudition('none'))).toBe('none');
    const damaged = [null, '', '{', 'null', stored.replace(':1', ':2'), stored.replace('-05', '-45')];
    for (const text of [...damaged, stored.replace(':30', ':0')]) expect(parseAudition(text)).toBeNull();
  });
});
