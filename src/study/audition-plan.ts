import { daysBetween, localDay, type Day } from '../formats/day';
import { DAILY_MINUTES, MOST_DAILY_MINUTES, type Audition } from './audition-date';
import { timeSpentIn } from './bests';
import { addDays, dayStart } from './days';
import type { History } from './digest';
import type { Evidence } from './evidence';
import type { Syllabus } from './readiness';
import { LESSON_MINUTES, minutesOf, workLeft, type Durations, type Task } from './work-left';

/** The lesson about the day itself. A course need not have it. */
export const DAY_LESSON = 'audition-day';
const REVIEW_MINUTES = 5;

export interface Studies extends History {
  readonly syllabus: Syllabus;
  readonly durations: Durations;
  readonly reviewsDue: boolean;
  /** The syllabus cannot say, as readiness need not ask for that lesson. */
  readonly hasDayLesson: boolean;
}

/** Where a learner stands today, whatever the date of their audition. */
export interface Standing {
  readonly today: Day;
  readonly work: readonly Task[];
  /** How many minutes of today's share of the work are used up. */
  readonly doneToday: number;
  readonly reviewsDue: boolean;
  /** Whether the course has the lesson about the day, and it has not been finished today. */
  readonly dayLesson: boolean;
}

export interface PlannedDay {
  readonly day: Day;
  readonly tasks: readonly Task[];
}

export interface AuditionPlan {
  /** `behind` can be mended with more time each day, and `short` cannot. */
  readonly status: 'ready' | 'onCourse' | 'behind' | 'short' | 'today' | 'passed';
  readonly daysLeft: number;
  /** From today to the day before the audition. */
  readonly days: readonly PlannedDay[];
  /** The work that does not fit at the learner's daily time. */
  readonly leftOver: readonly Task[];
  /** The least daily time that fits all the work, or null if none does. */
  readonly minutesNeeded: number | null;
  /** The day on which the work would end: at the learner's daily time, or with `short`, at the most. */
  readonly endsOn: Day;
}

/** A longer gap between two records is a break, and not practice. */
const BREAK_MS = 10 * 60_000;
/** The share of the days that a new plan fills, so that a missed day does not put it behind at once. */
const FILLED_SHARE = 0.8;

function minutesSpent(records: readonly Evidence[]): number {
  const spans = records.map((record, index) => {
    const gap = record.at - (records[index - 1]?.at ?? -Infinity);
    return gap < BREAK_MS ? Math.max(0, gap) : timeSpentIn(record);
  });
  return Math.floor(spans.reduce((sum, ms) => sum + ms, 0) / 60_000);
}

/** Today's share is used up by the work that was cleared, or by the time that was spent if that is more. */
export function standingOf(studies: Studies, now: number): Standing {
  const { syllabus, durations, evidence, earlier, reviewsDue, hasDayLesson } = studies;
  const today = localDay(now);
  const midnight = dayStart(now);
  const before = evidence.filter(({ at }) => at < midnight);
  const todays = evidence.filter(({ at }) => at >= midnight);
  const work = workLeft(syllabus, durations, evidence, earlier);
  const cleared = todays.length > 0 ? minutesOf(workLeft(syllabus, durations, before, earlier)) - minutesOf(work) : 0;
  const readToday = todays.some(
    ({ source }) => source.kind === 'lesson' && source.lesson === DAY_LESSON && source.passed && source.last,
  );
  return {
    today,
    work,
    doneToday: Math.max(0, cleared, minutesSpent(todays) - REVIEW_MINUTES),
    reviewsDue,
    dayLesson: hasDayLesson && !readToday,
  };
}

/** Fills one day after another, starting with today. A task that is longer than a day's share gets a day to itself. */
function shareOut({ work, doneToday }: Standing, dailyMinutes: number): Task[][] {
  let day: Task[] = [];
  const days = [day];
  let used = doneToday;
  for (const task of work) {
    if (used > 0 && used + task.minutes > dailyMinutes - REVIEW_MINUTES) {
      days.push((day = []));
      used = 0;
    }
    day.push(task);
    used += task.minutes;
  }
  return days;
}

function leastMinutes(standing: Standing, days: number): number | null {
  return DAILY_MINUTES.find((minutes) => shareOut(standing, minutes).length <= days) ?? null;
}

/** The daily time to start a plan with. */
export function suggestMinutes(standing: Standing, day: Day): number {
  const days = daysBetween(standing.today, day);
  return leastMinutes(standing, Math.ceil(days * FILLED_SHARE)) ?? MOST_DAILY_MINUTES;
}

function statusOf(daysLeft: number, work: number, leftOver: number, needed: number | null): AuditionPlan['status'] {
  if (daysLeft <= 0) return daysLeft === 0 ? 'today' : 'passed';
  if (work === 0) return 'ready';
  if (leftOver === 0) return 'onCourse';
  return needed === null ? 'short' : 'behind';
}

/** It depends on nothing that was planned before, so a missed day or a good one changes the rest of the plan. */
export function planFor(standing: Standing, audition: Audition): AuditionPlan {
  const { today, work, reviewsDue, dayLesson } = standing;
  const daysLeft = daysBetween(today, audition.day);
  const shares = shareOut(standing, audition.minutes);
  const leftOver = shares.slice(Math.max(0, daysLeft)).flat();
  const minutesNeeded = leastMinutes(standing, daysLeft);
  const status = statusOf(daysLeft, work.length, leftOver.length, minutesNeeded);
  const days = Array.from({ length: Math.max(0, daysLeft) }, (_, index): PlannedDay => {
    const share = shares[index] ?? [];
    const reads = index === daysLeft - 1 && dayLesson && !share.some(({ id }) => id === DAY_LESSON);
    return {
      day: addDays(today, index),
      tasks: [
        ...(index > 0 || reviewsDue ? [{ kind: 'review', minutes: REVIEW_MINUTES } as const] : []),
        ...share,
        ...(reads ? [{ kind: 'reread', id: DAY_LESSON, minutes: LESSON_MINUTES } as const] : []),
      ],
    };
  });
  const daysOfWork = (status === 'short' ? shareOut(standing, MOST_DAILY_MINUTES) : shares).length;
  return { status, daysLeft, days, leftOver, minutesNeeded, endsOn: addDays(today, daysOfWork - 1) };
}
