import * as v from 'valibot';

/** A date in the calendar, as `2027-03-09`. It names the same day in every time zone, and days sort as text. */
export type Day = string;

export const DAY_MS = 86_400_000;

/** The app recorded nothing before this day. A tablet whose clock was reset shows a much earlier date. */
export const FIRST_DAY: Day = '2026-01-01';

/** Years past this have five digits, and would no longer sort as text. */
const LAST_TIME = Date.UTC(9999, 11, 31);

export function utcDay(time: number): Day {
  return new Date(Math.min(time, LAST_TIME)).toISOString().slice(0, 10);
}

/** The day by this device's time zone. */
export function localDay(time: number): Day {
  return utcDay(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && !Number.isNaN(Date.parse(text)) && utcDay(Date.parse(text)) === text;
}

export const daySchema: v.GenericSchema<Day> = v.pipe(v.string(), v.check(isDay));

/** Negative when `to` comes first. */
export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Stops at the end of a shorter month: 31 January plus one month is the last day of February. */
export function addMonths(day: Day, months: number): Day {
  const from = new Date(day);
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + months];
  return utcDay(Math.min(Date.UTC(year, month, from.getUTCDate()), Date.UTC(year, month + 1, 0)));
}
