import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isDay, type Day } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import {
  assignmentReport,
  changeDue,
  type AssignmentReport,
  type PersonProgress,
  type SetHomework,
} from '../../../school/homework/routes';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { ActionButton } from '../../../ui/controls';
import { PathButton } from '../../../ui/path-button';
import { assignmentTitle, formatDue, loadCourses, taskLine, type Courses } from '../../homework/task-words';
import { ExportButtons } from '../../supervisor/shared/export-buttons';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { explainTaskError, useTask, type Task } from '../../supervisor/shared/use-task';
import { SchoolFrame } from '../shell/school-frame';
import { useStaff } from '../shell/staff-context';
import { usePolled } from '../shell/use-polled';
import { DayField, TallyLine, timeZone, Unready, type GroupPageProps } from './parts';
import { howFar, reportRows } from './report-rows';
import { TakeBack } from './take-back';

/** Those who need a word from the instructor come first. */
const STATES: readonly PersonProgress['state'][] = ['notBegun', 'begun', 'done'];

function DueForm({
  assignment,
  task,
  onDone,
}: {
  assignment: SetHomework;
  task: Task;
  onDone: () => Promise<void>;
}): VNode {
  // The revision is the one that was in view when the typing began, so that another's change is not overwritten.
  const [draft, setDraft] = useState<{ due: Day; revision: number } | null>(null);
  const save = (body: { due: Day; revision: number }) => async (): Promise<void> => {
    try {
      await call(changeDue, { params: { assignment: assignment.id }, body: { ...body, timeZone: timeZone() } });
    } finally {
      await onDone();
      setDraft(null);
    }
  };
  return (
    <div class="line-form">
      <DayField
        name="due"
        label={t('setHomework.column.due')}
        value={draft?.due ?? assignment.due}
        onChange={(due) => setDraft({ due, revision: draft?.revision ?? assignment.revision })}
      />
      <ActionButton
        id="change-due"
        disabled={task.busy || !draft || !isDay(draft.due)}
        onClick={() => draft && task.run(save(draft))}
      >
        {t('setHomework.changeDue')}
      </ActionButton>
    </div>
  );
}

function PeopleTable({
  courses,
  report: { assignment, people },
}: {
  courses: Courses;
  report: AssignmentReport;
}): VNode {
  const scored = assignment.tasks.filter(
    (task) => 'items' in task || (task.kind === 'rounds' && task.mode === 'practice'),
  );
  const score = scored.every((task) => 'items' in task) ? 'right' : 'score';
  const finishedWhen = (time: number): string =>
    time < assignment.setAt ? t('setHomework.passedBefore') : t('setHomework.finishedOn', { date: formatDate(time) });
  const columns = ['name', 'state', 'howFar', 'slips', ...(scored.length > 0 ? ([score] as const) : [])] as const;
  return (
    <PagedTable
      name="homework-report"
      headings={columns.map((column) => t(`setHomework.column.${column}`))}
      rows={people.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state))}
      cells={(row) => {
        const [far, next] = howFar(courses, assignment, row);
        const note = row.doneAt ? finishedWhen(row.doneAt) : next;
        return [
          <PathButton key="name" path={['school', 'learner', row.person]} look="opener">
            {row.name}
          </PathButton>,
          <span key="state" class="standing" data-state={row.state}>
            <span class={`badge homework-${row.state}`}>{t(`homework.state.${row.state}`)}</span>
            {row.late && <span class="badge homework-late">{t('homework.state.late')}</span>}
          </span>,
          <>
            {far}
            {note && <small>{note}</small>}
            {row.reported > 0 && <small>{t('setHomework.reported', { number: row.reported })}</small>}
          </>,
          row.slips > 0 ? (
            <PathButton key="slips" path={['school', 'learner', row.person]} look="opener">
              {t('setHomework.seeSlips', { number: row.slips })}
            </PathButton>
          ) : (
            row.state !== 'notBegun' && '0'
          ),
          ...(scored.length > 0 ? [row.score !== null && `${row.score}${score === 'right' ? '%' : ''}`] : []),
        ];
      }}
    />
  );
}

export function ReportPage({ id, games, editable }: GroupPageProps & { id: string }): VNode {
  const task = useTask();
  const { chooseGroup } = useStaff();
  const [loaded, refresh] = usePolled(async () => {
    const report = await call(assignmentReport, { params: { assignment: id } });
    return { report, courses: await loadCourses(games, [report.assignment]) };
  }, [id]);
  if (loaded.status !== 'ready') return <Unready loaded={loaded} title={t('homework.title')} />;
  const { report, courses } = loaded.value;
  const { assignment } = report;
  const title = assignmentTitle(courses, assignment);
  const toClass = (): void => {
    chooseGroup(report.group);
    navigate(urlOfPath('school', 'class'));
  };
  const toList = (): void => navigate(urlOfPath('school', 'homework'), 'replace');
  return (
    <SchoolFrame
      tab="homework"
      title={title}
      actions={editable && <TakeBack assignment={assignment} what="homework" task={task} onDone={toList} />}
      failure={task.failure ?? (loaded.trouble ? explainTaskError(loaded.trouble) : null)}
    >
      <div class="form-section">
        <div class="fields">
          <div class="stack">
            <ol class="homework-parts">
              {assignment.tasks.map((each, index) => (
                <li key={index}>{taskLine(courses.get(assignment.game), each)}</li>
              ))}
            </ol>
            {assignment.note && <p class="homework-note">{assignment.note}</p>}
          </div>
          <div class="stack">
            <TallyLine tally={assignment.tally} />
            {editable ? (
              <DueForm assignment={assignment} task={task} onDone={refresh} />
            ) : (
              <p>{t('homework.due', { day: formatDue(assignment.due) })}</p>
            )}
          </div>
        </div>
      </div>
      <ExportButtons title={title} rows={() => reportRows(courses, [report])} />
      <PeopleTable courses={courses} report={report} />
      <ActionButton id="missed" onClick={toClass}>
        {t('setHomework.missedMost')}
      </ActionButton>
      <p class="small-print">{t('setHomework.whatCounts')}</p>
    </SchoolFrame>
  );
}
