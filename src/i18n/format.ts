import { localDay, type Day } from '../formats/day';
import { currentLanguage } from '.';

/** The app's language, in the region that the browser gives for it, so that a date reads as it does there. */
export function locale(): string {
  const language = currentLanguage();
  const regional = language === 'en' && navigator.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag));
  return regional || language;
}

/** `0:07`, `12:40`. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatFullDay(time: number): string {
  return new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' });
}

/** Uses UTC, so that a calendar date is the same in every time zone. */
export function formatCalendarDay(day: Day, dateStyle: 'medium' | 'long' = 'medium'): string {
  return new Date(day).toLocaleDateString(locale(), { dateStyle, timeZone: 'UTC' });
}

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString(locale(), { day: 'numeric', month: 'short' });
}

/** The day by this device's calendar, in the one form that every spreadsheet reads alike. */
export function isoDay(time: number): string {
  return localDay(time);
}

/** `3.4`, `12`. */
export function formatSeconds(ms: number): string {
  return String(Math.round(ms / 100) / 10);
}

const WORDS_A_MINUTE = 220;
const GLANCE_MS = 900;

/**
 * How long a sentence must stay in view. It counts letters, as not every language puts spaces between words, and takes
 * a Korean or Chinese character for three.
 */
export function readingTime(text: string): number {
  const letters = text.replace(/[\u2e80-\ud7af]/g, 'xxx').length;
  return GLANCE_MS + Math.round((letters / 5.5 / WORDS_A_MINUTE) * 60_000);
}
