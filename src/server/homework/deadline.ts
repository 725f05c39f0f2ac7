import { InputError } from '../../engine/input-error';
import { DAY_MS, type Day } from '../../formats/day';

const MAX_DAYS_AHEAD = 366;
/** Every time zone's day begins on a quarter of an hour. */
const STEP_MS = 15 * 60_000;

function calendarOf(timeZone: string | undefined): (time: number) => Day {
  try {
    // The Swedish way to write a date is the same as a `Day`.
    const format = new Intl.DateTimeFormat('sv', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
    return (time) => format.format(time);
  } catch {
    throw new InputError('badTimeZone');
  }
}

/** The moment at which a due day ends. Throws an InputError if that is past, or too far ahead. */
export function deadlineOf(due: Day, timeZone: string | undefined, now: number): number {
  const dayAt = calendarOf(timeZone);
  if (due < dayAt(now)) throw new InputError('dueInPast');
  let time = Date.parse(due);
  if (time > now + MAX_DAYS_AHEAD * DAY_MS) throw new InputError('dueTooLate');
  while (dayAt(time) <= due) time += STEP_MS;
  return time;
}
