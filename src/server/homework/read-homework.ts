import { groupBy } from '../../formats/group-by';
import { byDue, type Assignment, type Task } from '../../school/homework/assignment';
import { isOffered } from '../../school/homework/offer';
import type { School } from '../core/school';
import { schoolHouseFor, type SchoolHouse } from './houses';

export interface StoredAssignment {
  readonly assignment: Assignment;
  readonly revision: number;
  /** Null means the whole group. Of two people who were merged, it has the one who remains. */
  readonly people: ReadonlySet<string> | null;
}

export function isFor({ people }: StoredAssignment, person: string): boolean {
  return people?.has(person) ?? true;
}

/** A group's houses, and its homework with the earliest due first. */
export async function readHomework(
  { db, games }: School,
  group: string | null,
): Promise<{ readonly houses: SchoolHouse[]; readonly stored: StoredAssignment[] }> {
  const houses = await Promise.all(games.map((game) => schoolHouseFor(db, group, game)));
  const rows = await db.selectFrom('assignments').selectAll().where('group_id', '=', group).execute();
  const named = await db
    .selectFrom('assignments')
    .innerJoin('assignment_people', 'assignment_id', 'assignments.id')
    .innerJoin('people', 'people.id', 'person_id')
    .select(['assignment_id', 'main_id'])
    .where('assignments.group_id', '=', group)
    .execute();
  const namedIn = groupBy(named, (row) => row.assignment_id);
  const stored = rows.map(({ id, game, note, due, deadline, revision, ...row }): StoredAssignment => {
    const offer = houses.find((house) => house.game === game)?.offer;
    return {
      assignment: {
        ...{ id, game, note, due, deadline, setAt: row.set_at },
        tasks: (JSON.parse(row.tasks) as Task[]).filter((task) => offer && isOffered(offer, task)),
        houses: JSON.parse(row.houses) as string[],
        plan: row.plan_id === null ? null : { id: row.plan_id, day: row.plan_day ?? 0 },
      },
      revision,
      people: row.whole_group ? null : new Set(namedIn.get(id)?.map((each) => each.main_id)),
    };
  });
  return {
    houses,
    stored: stored.sort((a, b) => byDue(a.assignment, b.assignment)),
  };
}
