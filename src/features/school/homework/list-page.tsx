import type { VNode } from 'preact';
import { t, tDynamic } from '../../../i18n';
import { isOpen } from '../../../school/homework/assignment';
import { groupHomework, groupReport, type SetHomework } from '../../../school/homework/routes';
import { call } from '../../../storage/school/client';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { byWeek } from '../../homework/by-week';
import { assignmentTitle, formatDue, loadCourses, taskTitle, type Courses } from '../../homework/task-words';
import { ExportButtons } from '../../supervisor/shared/export-buttons';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { explainTaskError, useTask } from '../../supervisor/shared/use-task';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { TallyLine, Unready, type GroupPageProps } from './parts';
import { reportRows } from './report-rows';
import { TakeBack } from './take-back';

const MOST_NAMES = 2;

function audienceOf({ names }: SetHomework): string {
  if (!names) return t('setHomework.audience.all');
  return names.length > 0 && names.length <= MOST_NAMES
    ? names.join(t('listSeparator'))
    : t('setHomework.people', { number: names.length });
}

function HomeworkTable({ courses, rows }: { courses: Courses; rows: readonly SetHomework[] }): VNode {
  const about = (row: SetHomework): string =>
    row.plan
      ? row.tasks.map((task) => taskTitle(courses.get(row.game), task)).join(t('dot'))
      : [tDynamic(`game.${row.game}.name`), audienceOf(row)].join(t('dot'));
  return (
    <PagedTable
      name="homework"
      headings={(['homework', 'due', 'state'] as const).map((column) => t(`setHomework.column.${column}`))}
      rows={rows}
      cells={(row) => [
        <>
          <PathButton path={['school', 'homework', row.id]} look="opener">
            {assignmentTitle(courses, row)}
          </PathButton>
          <small>{about(row)}</small>
        </>,
        <span key="due" class="unbroken">
          {formatDue(row.due)}
        </span>,
        <TallyLine key="tally" tally={row.tally} />,
      ]}
    />
  );
}

function SetButtons({ first }: { first: 'new' | 'plan' }): VNode {
  return (
    <>
      {(['new', 'plan'] as const).map((page) => (
        <PathButton key={page} path={['school', 'homework', page]} look={page === first ? 'button primary' : 'button'}>
          {t(`setHomework.${page}.title`)}
        </PathButton>
      ))}
    </>
  );
}

export function ListPage({ group, games, editable }: GroupPageProps): VNode {
  const params = { group: group.id };
  const task = useTask();
  const [loaded, refresh] = usePolled(async () => {
    const homework = await call(groupHomework, { params });
    return { ...homework, courses: await loadCourses(games, homework.assignments) };
  }, [group.id]);
  if (loaded.status !== 'ready') return <Unready loaded={loaded} />;
  const { assignments, courses, now, people } = loaded.value;
  const closed = assignments.filter((each) => !isOpen(each, now));
  const { single, plans } = byWeek(
    assignments.filter((each) => isOpen(each, now)),
    ({ plan }) => plan,
  );
  const isPast = ({ deadline }: SetHomework): boolean => deadline <= now;
  const actions = assignments.length > 0 && editable && <SetButtons first="new" />;
  return (
    <SchoolFrame
      tab="homework"
      actions={actions}
      failure={task.failure ?? (loaded.trouble ? explainTaskError(loaded.trouble) : null)}
    >
      {assignments.length === 0 && (
        <Section id="no-homework" title={t('setHomework.none.title')}>
          {editable && <p>{t('setHomework.none.about')}</p>}
          <div class="buttons">{editable && <SetButtons first="new" />}</div>
        </Section>
      )}
      {people.length === 0 && editable && (
        <p class="notice gentle">
          {t('setHomework.emptyGroup')}
          <PathButton path={['school', 'join', group.id]}>{t('setHomework.letJoin')}</PathButton>
        </p>
      )}
      {assignments.length > 0 && (
        <ExportButtons
          title={`${t('homework.title')}-${group.name}`}
          rows={async () => reportRows(courses, await call(groupReport, { params }))}
        />
      )}
      <HomeworkTable
        courses={courses}
        rows={[...single.filter((each) => !isPast(each)), ...single.filter(isPast).reverse()]}
      />
      {plans.map(({ id, weeks }) => {
        const first = weeks[0]?.days[0];
        const thisWeek = weeks.find(({ days }) => !days.every(isPast));
        return (
          first && (
            <section key={id} class="stack" data-plan>
              <header class="homework-plan">
                <h2>{t('setHomework.plan.title') + t('dot') + audienceOf(first)}</h2>
                {editable && <TakeBack assignment={first} what="plan" task={task} onDone={refresh} />}
              </header>
              {weeks.map(({ week, days }) => (
                <details key={week} class="homework-fold" open={week === thisWeek?.week}>
                  <summary>
                    {t('homework.week', { week })}
                    <span class="quiet">
                      {[days[0], days.at(-1)].map((day) => day && formatDue(day.due)).join(' – ')}
                    </span>
                  </summary>
                  <HomeworkTable courses={courses} rows={days} />
                </details>
              ))}
            </section>
          )
        );
      })}
      {closed.length > 0 && (
        <details class="homework-fold">
          <summary>{t('setHomework.closed', { number: closed.length })}</summary>
          <HomeworkTable courses={courses} rows={closed.toReversed()} />
        </details>
      )}
    </SchoolFrame>
  );
}
