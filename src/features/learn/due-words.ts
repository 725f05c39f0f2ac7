import { tDynamic } from '../../i18n';
import { locale } from '../../i18n/format';
import { dayStart } from '../../study/days';

const MINUTE_MS = 60_000;

/** Says when a miss comes back, in the sentence under `key` for `now`, `today` or `tomorrow`. */
export function dueText(key: string, due: number, now: number): string {
  const when = due <= now ? 'now' : due < dayStart(now, 1) ? 'today' : 'tomorrow';
  // Rounded up, as it has not yet come back at the start of its own minute.
  const minute = new Date(Math.ceil(due / MINUTE_MS) * MINUTE_MS);
  return tDynamic(`${key}.${when}`, { time: minute.toLocaleTimeString(locale(), { timeStyle: 'short' }) });
}
