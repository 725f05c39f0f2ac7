import { locale } from '../../i18n/format';
import { watchOtherTabs } from '../../storage/browser/local-storage';
import { dayStart } from '../../study/days';

/** The clock is polled, because one long timer would be late by the time that the tablet spent asleep. */
const CHECK_EVERY_MS = 20_000;
const MINUTE_MS = 60_000;

/**
 * Calls `onChange` when the time `until` comes, or when the day is no longer that of `from`. It checks regularly, and
 * whenever the page comes back into view. Returns a function that stops watching.
 */
export function watchUntilDue(from: number, until: number, onChange: (now: number) => void): () => void {
  const day = dayStart(from);
  const check = (): void => {
    const now = Date.now();
    if (now >= until || dayStart(now) !== day) onChange(now);
  };
  const timer = setInterval(check, CHECK_EVERY_MS);
  const stopWatching = watchOtherTabs(check);
  return () => {
    clearInterval(timer);
    stopWatching();
  };
}

/** When a missed skill is due for review, as the facts that a sentence needs. */
export function describeDue(due: number, now: number): { when: 'now' | 'today' | 'tomorrow'; time: string } {
  const when = due <= now ? 'now' : due < dayStart(now, 1) ? 'today' : 'tomorrow';
  // Rounded up, so that the review is really due at the minute that is shown.
  const minute = new Date(Math.ceil(due / MINUTE_MS) * MINUTE_MS);
  return { when, time: minute.toLocaleTimeString(locale(), { timeStyle: 'short' }) };
}
