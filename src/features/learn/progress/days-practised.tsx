import type { VNode } from 'preact';
import { localDay } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatCalendarDay, locale } from '../../../i18n/format';
import { daysPractised, weeksUpTo } from '../../../study/days';
import type { Study } from '../study';
import '../words/en/bests';

const WEEKS = 5;
/** They are words and not dates from the browser, so that the app's fonts include their characters. */
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

/** A count and a calendar. It shows no run of days, so that a day of rest costs nothing. */
export function DaysPractised({ study }: { study: Study }): VNode {
  const today = localDay(Date.now());
  const practised = daysPractised(study.evidence);
  const weeks = weeksUpTo(today, WEEKS);
  return (
    <section class="learn-panel" data-days={practised.size}>
      <h2>{t('bests.days.title')}</h2>
      <p class="small-print">{t('bests.days.count', { count: practised.size })}</p>
      <table class="calendar">
        <caption>
          {new Date(today).toLocaleDateString(locale(), { month: 'long', year: 'numeric', timeZone: 'UTC' })}
        </caption>
        <thead>
          <tr>
            {WEEKDAYS.map((day) => (
              <th key={day} scope="col">
                {t(`bests.weekday.${day}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td
                  key={day}
                  class={practised.has(day) ? 'practised' : day > today ? 'to-come' : undefined}
                  aria-current={day === today ? 'date' : undefined}
                  aria-label={
                    practised.has(day) ? t('bests.days.practised', { day: formatCalendarDay(day) }) : undefined
                  }
                >
                  {new Date(day).getUTCDate()}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
