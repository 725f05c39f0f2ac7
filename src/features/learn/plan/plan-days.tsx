import type { VNode } from 'preact';
import type { Day } from '../../../formats/day';
import { groupBy } from '../../../formats/group-by';
import { t, tForGame } from '../../../i18n';
import { locale } from '../../../i18n/format';
import type { PlannedDay } from '../../../study/audition-plan';
import { minutesOf, type Task } from '../../../study/work-left';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { dealRound } from '../deal-round';
import type { Study } from '../study';

const DAYS_IN_VIEW = 6;

/** Tasks of one kind on one day, such as three Practice rounds. */
interface Line extends Task {
  readonly count: number;
}

function linesOf(tasks: readonly Task[]): Line[] {
  return [...groupBy(tasks, ({ kind, id }) => `${kind} ${id ?? ''}`).values()].flatMap((alike) =>
    alike.slice(0, 1).map((task) => ({ ...task, minutes: minutesOf(alike), count: alike.length })),
  );
}

function nameOf(study: Study, { kind, id = '', count }: Line): string {
  if (kind === 'lesson' || kind === 'reread') return t(`plan.task.${kind}`, { title: study.lessonTitle(id) });
  if (kind === 'pace') return t('plan.task.pace', { title: study.gameText(`drill.${id}.title`), count });
  if (kind === 'round')
    return t('plan.task.round', { title: tForGame(study.gameUi.id, 'learn.today.practice'), count });
  return kind === 'mock' ? t('place.mock.name') : t(`plan.task.${kind}`);
}

function pathOf({ kind, id = '' }: Task): string[] {
  if (kind === 'lesson' || kind === 'reread') return ['lesson', id];
  if (kind === 'pace') return ['drill', id];
  return [kind === 'mock' ? 'mock' : 'today'];
}

function formatWeekday(day: Day): string {
  return new Date(day).toLocaleDateString(locale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
}

function Minutes({ minutes }: { minutes: number }): VNode {
  return <span class="plan-minutes">{t('plan.minutes', { minutes })}</span>;
}

function TaskButton({ study, line }: { study: Study; line: Line }): VNode {
  const face = (
    <>
      <b>{nameOf(study, line)}</b>
      <Minutes minutes={line.minutes} />
      <Icon name="next" />
    </>
  );
  return line.kind === 'round' ? (
    <button
      type="button"
      class="plan-task"
      onClick={() => void dealRound(study.store, study.gameUi, study.readinessSettings)}
    >
      {face}
    </button>
  ) : (
    <PathButton path={pathOf(line)} look="plan-task">
      {face}
    </PathButton>
  );
}

export function TodaysWork({ study, tasks }: { study: Study; tasks: readonly Task[] }): VNode {
  return (
    <section class="learn-part" data-plan-today>
      <h2 class="eyebrow">{tasks.length > 0 ? t('plan.todayLeft', { minutes: minutesOf(tasks) }) : t('plan.today')}</h2>
      {tasks.length === 0 && <p>{t('plan.todayDone')}</p>}
      {linesOf(tasks).map((line) => (
        <TaskButton key={nameOf(study, line)} study={study} line={line} />
      ))}
    </section>
  );
}

/** One day, or some days in a row that have only reviews. */
interface Row extends PlannedDay {
  until?: Day;
}

function onlyReviews({ tasks }: PlannedDay): boolean {
  return tasks.every(({ kind }) => kind === 'review');
}

function rowsOf(days: readonly PlannedDay[]): Row[] {
  const rows: Row[] = [];
  for (const day of days) {
    const last = rows.at(-1);
    if (last && onlyReviews(last) && onlyReviews(day)) last.until = day.day;
    else rows.push({ ...day });
  }
  return rows;
}

function DayList({ study, rows }: { study: Study; rows: readonly Row[] }): VNode {
  return (
    <ol class="plan-days">
      {rows.map(({ day, until, tasks }) => (
        <li key={day} data-day={day}>
          <b>{until ? t('plan.range', { from: formatWeekday(day), to: formatWeekday(until) }) : formatWeekday(day)}</b>
          <span class="plan-minutes">
            {t(until ? 'plan.minutesADay' : 'plan.minutes', { minutes: minutesOf(tasks) })}
          </span>
          <ul>
            {linesOf(tasks).map((line) => (
              <li key={nameOf(study, line)}>{nameOf(study, line)}</li>
            ))}
          </ul>
        </li>
      ))}
    </ol>
  );
}

export function DaysAhead({ study, days }: { study: Study; days: readonly PlannedDay[] }): VNode {
  const rows = rowsOf(days);
  return (
    <section class="learn-part">
      <h2 class="eyebrow">{t('plan.ahead')}</h2>
      <DayList study={study} rows={rows.slice(0, DAYS_IN_VIEW)} />
      {rows.length > DAYS_IN_VIEW && (
        <details class="fold-out">
          <summary>{t('plan.later')}</summary>
          <DayList study={study} rows={rows.slice(DAYS_IN_VIEW)} />
        </details>
      )}
    </section>
  );
}
