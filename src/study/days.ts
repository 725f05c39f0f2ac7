import { DAY_MS, localDay, utcDay, type Day } from '../formats/day';
import type { Evidence } from './evidence';

/**
 * The start of the local day that is `later` days after `time`. It uses the calendar, because a day may have 23 or 25
 * hours.
 */
export function dayStart(time: number, later: number = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + later).getTime();
}

/** Days of the calendar have no time zone, so a change of the clocks cannot skip one or repeat one. */
export function addDays(day: Day, later: number): Day {
  return utcDay(Date.parse(day) + later * DAY_MS);
}

/** The learner's days on which anything was recorded. */
export function daysPractised(evidence: readonly Evidence[]): Set<Day> {
  return new Set(evidence.map(({ at }) => localDay(at)));
}

/** Whole weeks from Monday to Sunday, ending with the week of `today`. */
export function weeksUpTo(today: Day, weeks: number): Day[][] {
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  const first = addDays(today, -sinceMonday - 7 * (weeks - 1));
  return Array.from({ length: weeks }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => addDays(first, 7 * week + weekday)),
  );
}
