import { DAY_MS } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatFullDay } from '../../../i18n/format';
import { dayStart } from '../../../study/days';
import '../words/en/live';

export const PERIODS = ['today', 'week', 'ever'] as const;
export type Period = (typeof PERIODS)[number];

export function periodNamed(name: string | null | undefined): Period {
  return PERIODS.find((each) => each === name) ?? 'week';
}

/** When a period began, by this browser's calendar. A week is today and the six days before it. */
export function sinceOf(period: Period): string | undefined {
  return period === 'ever' ? undefined : String(dayStart(Date.now(), period === 'today' ? 0 : -6));
}

/** `now` is the server's, so a wrong clock here changes nothing. */
export function formatAgo(time: number, now: number): string {
  const minutes = Math.floor((now - time) / 60_000);
  if (minutes < 1) return t('live.ago.now');
  if (minutes < 60) return t('live.ago.minutes', { count: minutes });
  if (now - time < DAY_MS) return t('live.ago.hours', { count: Math.floor(minutes / 60) });
  const days = Math.round((dayStart(now) - dayStart(time)) / DAY_MS);
  return days < 7 ? t('live.ago.days', { count: days }) : formatFullDay(time);
}
