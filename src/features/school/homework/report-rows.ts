import type { Cell } from '../../../certify/staff-list/write-csv';
import { t } from '../../../i18n';
import { isoDay } from '../../../i18n/format';
import { isTaskDone, type Progress } from '../../../school/homework/progress';
import type { Assignment } from '../../../school/homework/assignment';
import type { AssignmentReport } from '../../../school/homework/routes';
import { assignmentTitle, taskCount, taskLine, type Courses } from '../../homework/task-words';

const COLUMNS = [
  'homework',
  'tasks',
  'due',
  'name',
  'badge',
  'state',
  'late',
  'partsDone',
  'parts',
  'slips',
  'score',
  'reported',
  'doneOn',
] as const;

/** How far someone is, and what they have to do next. */
export function howFar(courses: Courses, { game, tasks }: Assignment, progress: Progress): [string, string] {
  const at = progress.tasks.findIndex((each) => !isTaskDone(each));
  const [task, own] = [tasks[at], progress.tasks[at]];
  if (progress.state === 'done') return [t('setHomework.allOfIt'), ''];
  if (!task || !own || progress.state !== 'begun') return ['', ''];
  const count = taskCount(task, own);
  const missed =
    'mode' in task && own.tries > own.have && t('setHomework.notCounted', { number: own.tries - own.have });
  if (tasks.length === 1) return [count ?? '', missed || ''];
  const parts = t('homework.parts', { have: progress.tasks.filter(isTaskDone).length, need: tasks.length });
  const next = t('homework.ended.next', { title: taskLine(courses.get(game), task) });
  return [parts, [next, own.have > 0 && count, missed].filter(Boolean).join(t('dot'))];
}

/** For a spreadsheet: one row for each person and each piece of homework. */
export function reportRows(courses: Courses, reports: readonly AssignmentReport[]): Cell[][] {
  const rows = reports.flatMap(({ assignment, people }) => {
    const tasks = assignment.tasks.map((task) => taskLine(courses.get(assignment.game), task)).join('; ');
    const about = [assignmentTitle(courses, assignment), tasks, assignment.due];
    return people.map(({ name, badge, state, late, tasks: own, slips, score, reported, doneAt }) => [
      ...about,
      ...[name, badge, t(`homework.state.${state}`), late ? t('homework.state.late') : ''],
      ...[own.filter(isTaskDone).length, own.length, slips, score ?? '', reported, doneAt ? isoDay(doneAt) : ''],
    ]);
  });
  return [COLUMNS.map((column) => t(`setHomework.column.${column}`)), ...rows];
}
