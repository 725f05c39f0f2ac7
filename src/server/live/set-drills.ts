import type { Task } from '../../school/homework/assignment';
import type { SetDrill } from '../../school/live/routes';
import { questionsOf } from '../../school/practice/question-record';
import type { Db } from '../database/tables';

/**
 * The drills and lessons that a group already has as homework, so that a page does not offer to set one twice. A lesson
 * can be set again once its questions have been answered.
 */
export async function drillsSetFor(db: Db, group: string | null, now: number): Promise<SetDrill[]> {
  const rows = await db
    .selectFrom('assignments')
    .leftJoin('assignment_people', 'assignment_id', 'assignments.id')
    .select(['id as assignment', 'game', 'tasks', 'due', 'set_at as setAt', 'whole_group', 'person_id as person'])
    .where('group_id', '=', group)
    .where('deadline', '>', now)
    .where('plan_id', 'is', null)
    .execute();
  const set = rows
    .filter(({ whole_group, person }) => whole_group === 1 || person !== null)
    .flatMap(({ assignment, game, tasks, due, setAt, person }) =>
      (JSON.parse(tasks) as Task[]).flatMap((task): (SetDrill & { setAt: number })[] => {
        const homework = { assignment, game, due, setAt, person };
        if (task.kind === 'skill') return [{ ...homework, skill: task.skill, items: task.items }];
        return task.kind === 'lesson' ? [{ ...homework, skill: questionsOf(task.lesson), items: null }] : [];
      }),
    );
  const lessons = set.filter(({ items }) => items === null);
  if (lessons.length === 0) return set;
  const answered = await db
    .selectFrom('people')
    .innerJoin('practice_totals', 'person_id', 'people.id')
    .select(['person_id', 'game', 'subject', 'last_at'])
    .where('group_id', '=', group)
    .where('subject', 'in', [...new Set(lessons.map(({ skill }) => skill))])
    .execute();
  return set.filter(
    ({ game, skill, person, setAt }) =>
      !answered.some(
        (row) =>
          row.subject === skill &&
          row.game === game &&
          row.last_at > setAt &&
          (person ?? row.person_id) === row.person_id,
      ),
  );
}
