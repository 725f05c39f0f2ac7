import type { Course } from '../../engine/course';
import type { Day } from '../../formats/day';
import { addDays } from '../../study/days';
import { DRILL_ITEMS } from '../../study/drill-length';
import { READY } from '../../study/readiness';
import { DAYS_A_WEEK, type Task } from './assignment';
import { minutesFor } from './estimate';
import { offerOf, type Offer } from './offer';

const PLAN_DAYS = 3 * DAYS_A_WEEK;

const GUIDED: Task = { kind: 'rounds', count: 2, mode: 'guided' };
const PRACTICE: Task = { kind: 'rounds', count: 2, mode: 'practice' };
const REAL_CHIPS: Task = { ...PRACTICE, chips: 'real' };

/** What follows the last lesson of a unit. A name is a drill that comes back, so that it is not forgotten. */
const AFTER_UNIT: Readonly<Record<string, readonly (Task | string)[]>> = {
  'house-way': ['dice'],
  settling: [GUIDED, 'house-way'],
  banking: [GUIDED, 'commission'],
  unusual: ['house-way', PRACTICE, 'results', PRACTICE],
  chips: [{ ...GUIDED, chips: 'real' }, 'house-way', REAL_CHIPS, 'chip-commission', REAL_CHIPS],
  shift: [
    { ...REAL_CHIPS, least: READY.score },
    { kind: 'shift', minutes: 10, mode: 'guided' },
    { kind: 'shift', minutes: 20, mode: 'practice' },
  ],
};

interface Piece {
  readonly task: Task;
  readonly minutes: number;
}

function drillTasks({ drills }: Offer, wanted: (id: string) => boolean): Task[] {
  return drills
    .filter(({ id }) => wanted(id))
    .map(({ id, length = DRILL_ITEMS }) => ({ kind: 'drill', drill: id, items: length }));
}

/** The lessons in the course's order. Each drill of a round follows the last lesson that it draws on. */
function piecesOf(course: Course, house: unknown): Piece[] {
  const offer = offerOf(course, house);
  const lastLessonOf = new Map(
    offer.drills.map(({ id, skills }) => {
      const taught = offer.skills.filter((skill) => skills.includes(skill.id)).map(({ lesson }) => lesson);
      return [id, offer.lessons.findLast((lesson) => taught.includes(lesson.id))];
    }),
  );
  const practice = (step: Task | string): Task | Task[] =>
    typeof step === 'string' ? drillTasks(offer, (id) => id === step) : step;
  const tasks = offer.lessons.flatMap((lesson, index): Task[] => [
    { kind: 'lesson', lesson: lesson.id },
    ...drillTasks(offer, (id) => !lesson.ofShift && lastLessonOf.get(id) === lesson),
    ...(offer.lessons[index + 1]?.unit === lesson.unit ? [] : (AFTER_UNIT[lesson.unit] ?? []).flatMap(practice)),
  ]);
  return tasks.map((task) => ({ task, minutes: minutesFor(course, house, task) }));
}

function minutesOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { minutes }) => sum + minutes, 0);
}

/** Cuts the pieces into days, in order. The least sum of squares is the most even cut. */
function cutEvenly(pieces: readonly Piece[], count: number): Piece[][] {
  const none = { cost: Infinity, days: [] as Piece[][] };
  // The best cut of the first `end` pieces into the days so far.
  let best = [{ ...none, cost: 0 }, ...pieces.map(() => none)];
  for (let day = 0; day < count; day++) {
    const before = best;
    best = before.map((_, end) =>
      before.slice(0, end).reduce((least, { cost, days }, start) => {
        const last = pieces.slice(start, end);
        const total = cost + minutesOf(last) ** 2;
        return total < least.cost ? { cost: total, days: [...days, last] } : least;
      }, none),
    );
  }
  return best.at(-1)?.days ?? [];
}

/** The next `count` days from Monday to Friday, counting `start`. */
function workingDays(start: Day, count: number): Day[] {
  const days = Array.from({ length: 2 * count }, (_, later) => addDays(start, later));
  return days.filter((day) => new Date(day).getUTCDay() % 6 !== 0).slice(0, count);
}

export interface PlanDay {
  readonly due: Day;
  readonly tasks: readonly Task[];
  /** This project's own estimate. */
  readonly minutes: number;
}

/** Three weeks of homework, from the first lesson to a shift. It skips what the house has no use for. */
export function coursePlan(course: Course, house: unknown, start: Day): PlanDay[] {
  const days = cutEvenly(piecesOf(course, house), PLAN_DAYS);
  return workingDays(start, PLAN_DAYS).map((due, index) => {
    const pieces = days[index] ?? [];
    return { due, tasks: pieces.map(({ task }) => task), minutes: Math.round(minutesOf(pieces)) };
  });
}
