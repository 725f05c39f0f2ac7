import * as v from 'valibot';
import { daySchema, daysBetween, isDay, type Day } from '../formats/day';

/** The daily times that a learner can plan for, in minutes. */
export const DAILY_MINUTES = [15, 20, 30, 45, 60, 90, 120] as const;
export const MOST_DAILY_MINUTES = Math.max(...DAILY_MINUTES);
export const MOST_DAYS_AHEAD = 365;

export interface Audition {
  readonly day: Day;
  /** The time that the learner means to give it each day. */
  readonly minutes: number;
}

/** What a learner has said of their audition. `none` means that they have no date, and is not asked again. */
export type AuditionAnswer = Audition | 'none';

const VERSION = 1;

const storedSchema = v.object({
  version: v.literal(VERSION),
  audition: v.union([v.literal('none'), v.object({ day: daySchema, minutes: v.picklist(DAILY_MINUTES) })]),
});

export function formatAudition(audition: AuditionAnswer): string {
  return JSON.stringify({ version: VERSION, audition });
}

/** Null if nothing is stored, or if the text is damaged or was written by a newer release. */
export function parseAudition(stored: string | null): AuditionAnswer | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), storedSchema), stored);
  return result.success ? result.output.audition : null;
}

export type DateFault = 'unreadable' | 'past' | 'far';

/** Why some text cannot be the date of an audition, or null if it can. */
export function faultInDate(text: string, today: Day): DateFault | null {
  if (!isDay(text)) return 'unreadable';
  const ahead = daysBetween(today, text);
  return ahead < 0 ? 'past' : ahead > MOST_DAYS_AHEAD ? 'far' : null;
}
