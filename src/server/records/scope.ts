import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../database/tables';
import type { Owner, StaffCaller } from '../core/caller';

/** The groups that someone may reach. Null means all. */
export type Reach = StaffCaller['groups'];

export function within(groups: Reach, group: Expression<string | null>): Expression<SqlBool> {
  if (groups === null) return sql`1 = 1`;
  return groups.length > 0 ? sql`${group} in (${sql.join(groups)})` : sql`1 = 0`;
}

export const PERSON_GROUP = sql.ref<string | null>('people.group_id');

/** For `results` with a left join on `people`. A result that is no one's belongs to the group that it was filed in. */
export const RESULT_GROUP = sql<
  string | null
>`case when results.person_id is null then results.group_id else people.group_id end`;

export function resultOwner(db: Db, id: string): Promise<Owner | undefined> {
  return db
    .selectFrom('results')
    .leftJoin('people', 'people.id', 'results.person_id')
    .select([RESULT_GROUP.as('group'), 'people.main_id as person'])
    .where('results.id', '=', id)
    .executeTakeFirst();
}

export function observedOwner(db: Db, id: string): Promise<Owner | undefined> {
  return db
    .selectFrom('observed_tests')
    .innerJoin('people', 'people.id', 'observed_tests.person_id')
    .select(['people.group_id as group', 'people.main_id as person'])
    .where('observed_tests.id', '=', id)
    .executeTakeFirst();
}
