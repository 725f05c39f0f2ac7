import type { Task } from '../../school/homework/assignment';
import type { SetDrill } from '../../school/live/routes';
import type { Db } from '../database/tables';

/** The drills that a group already has as homework, so that a page does not offer to set one twice. */
export async function drillsSetFor(db: Db, group: string | null, now: number): Promise<SetDrill[]> {
  const rows = await db
    .selectFrom('assignments')
    .leftJoin('assignment_people', 'assignment_id', 'assignments.id')
    .select(['id as assignment', 'game', 'tasks', 'whole_group', 'person_id as person'])
    .where('group_id', '=', group)
    .where('deadline', '>', now)
    .where('plan_id', 'is', null)
    .execute();
  return rows
    .filter(({ whole_group, person }) => whole_group === 1 || person !== null)
    .flatMap(({ assignment, game, tasks, person }) =>
      (JSON.parse(tasks) as Task[]).flatMap((task) =>
        task.kind === 'skill' ? { assignment, game, person, skill: task.skill } : [],
      ),
    );
}
