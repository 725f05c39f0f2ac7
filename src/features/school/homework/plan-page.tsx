import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isDay, localDay } from '../../../formats/day';
import { t } from '../../../i18n';
import { isOpen, PLAN_GAME } from '../../../school/homework/assignment';
import { assignPlan, groupHomework, previewPlan } from '../../../school/homework/routes';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { ActionButton } from '../../../ui/controls';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { byWeek } from '../../homework/by-week';
import { formatDue, houseName, loadCourses, taskLine } from '../../homework/task-words';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { explainTaskError, useTask } from '../../supervisor/shared/use-task';
import { SchoolFrame } from '../shell/school-frame';
import { Audience, DayField, timeZone, Unready, type GroupPageProps } from './parts';

export function PlanPage({ group, games }: GroupPageProps): VNode {
  const params = { group: group.id };
  const task = useTask();
  const [start, setStart] = useState(() => localDay(Date.now()));
  const [people, setPeople] = useState<string[]>();
  const loaded = useLoaded(
    () => Promise.all([call(groupHomework, { params }), loadCourses(games, [{ game: PLAN_GAME }])]),
    [],
  );
  const preview = useLoaded(async () => (isDay(start) ? call(previewPlan, { params, query: { start } }) : []), [start]);
  if (loaded.status !== 'ready') return <Unready loaded={loaded} title={t('setHomework.plan.title')} />;
  const [homework, courses] = loaded.value;
  const house = homework.houses.find(({ game }) => game === PLAN_GAME);
  const days = preview.status === 'ready' ? preview.value : [];
  const weeks = byWeek(days, (day) => ({ id: '', day: days.indexOf(day) })).plans.flatMap((plan) => plan.weeks);
  const running = homework.assignments.some((each) => each.plan && !each.names && isOpen(each, homework.now));
  const lacking = people?.length === 0 ? 'people' : !isDay(start) && 'due';
  const submit = async (): Promise<void> => {
    await call(assignPlan, { params, body: { start, people, timeZone: timeZone() } });
    navigate(urlOfPath('school', 'homework'), 'replace');
  };
  return (
    <SchoolFrame
      tab="homework"
      title={t('setHomework.plan.title')}
      chooser
      failure={task.failure ?? (preview.status === 'failed' ? explainTaskError(preview.error) : null)}
    >
      <p>
        {t('setHomework.plan.about')} {house && t('setHomework.inHouse', { house: houseName(house) })}
      </p>
      {running && <p class="notice">{t('setHomework.plan.running')}</p>}
      <div class="form-section">
        <div class="fields">
          <Audience people={homework.people} chosen={people} onChange={setPeople} />
          <DayField name="start" label={t('setHomework.plan.start')} value={start} onChange={setStart} />
        </div>
      </div>
      {weeks.map(({ week, days: rows }) => (
        <details key={week} class="homework-fold" open={week === 1}>
          <summary>{t('homework.week', { week })}</summary>
          <PagedTable
            name="plan"
            headings={(['due', 'tasks', 'minutes'] as const).map((column) => t(`setHomework.column.${column}`))}
            rows={rows}
            cells={({ due, tasks, minutes }) => [
              <span key="due" class="unbroken">
                {formatDue(due)}
              </span>,
              tasks.map((each) => taskLine(courses.get(PLAN_GAME), each)).join(t('dot')),
              minutes,
            ]}
          />
        </details>
      ))}
      <p class="small-print">{t('setHomework.plan.estimate')}</p>
      <div class="buttons foot">
        {lacking && <p class="quiet">{t(`setHomework.lacking.${lacking}`)}</p>}
        <ActionButton
          id="assign-plan"
          look="primary"
          disabled={task.busy || Boolean(lacking)}
          onClick={() => task.run(submit)}
        >
          {t('setHomework.plan.assign')}
        </ActionButton>
        <PathButton path={['school', 'homework']}>{t('cancel')}</PathButton>
      </div>
    </SchoolFrame>
  );
}
