import { sql } from 'kysely';
import { bareBadge, sameName } from '../../certify/people/identity';
import { idsOf, type Person } from '../../certify/people/person';
import type { Summary } from '../../certify/records/result-summary';
import { isDiskFull } from '../database/database';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import { checkPerson, type StaffCaller } from '../core/caller';
import type { School } from '../core/school';
import { refuseOneself } from '../records/oneself';
import { personAt } from './export-person';

/** Results in their group that wait to be placed, and that bear their name and no other badge. */
async function eraseUnplaced(db: Db, person: Person & { group: string | null }): Promise<void> {
  const lines = await db
    .selectFrom('people')
    .select(['main_id', 'name'])
    .where('group_id', '=', person.group)
    .execute();
  if (lines.some(({ main_id, name }) => main_id !== person.id && sameName(name, person.name))) return;
  const unplaced = db.selectFrom('results').select(['id', 'summary']).where('person_id', 'is', null);
  for (const { id, summary } of await unplaced.where('group_id', '=', person.group).execute()) {
    const typed = (JSON.parse(summary) as Summary).candidate;
    const otherBadge = typed?.badge && person.badge && bareBadge(typed.badge) !== bareBadge(person.badge);
    if (typed && !otherBadge && sameName(typed.name, person.name))
      await db.deleteFrom('results').where('id', '=', id).execute();
  }
}

/** Homework that was for them alone may name them in its note. */
async function eraseOwnHomework(db: Db, ids: readonly string[]): Promise<void> {
  const assigned = db.selectFrom('assignment_people').select('assignment_id');
  await db
    .deleteFrom('assignments')
    .where('whole_group', '=', 0)
    .where('id', 'in', assigned.where('person_id', 'in', ids))
    .where('id', 'not in', assigned.where('person_id', 'not in', ids))
    .execute();
}

/** SQLite overwrites a deleted row, but not the copies that it left in its journal, or in a page that it split. */
async function rewriteFile(db: Db): Promise<void> {
  try {
    await sql`vacuum`.execute(db);
  } catch (error) {
    // The erasure itself is done. The next one rewrites the file.
    if (!isDiskFull(error)) throw error;
  }
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** Erases a person with the lines that were merged into them. Their other rows go with them, by `on delete cascade`. */
export async function erase(school: School, caller: StaffCaller, id: string): Promise<void> {
  await school.write(async (db) => {
    await checkPerson(db, caller, id);
    await refuseOneself(db, caller, id);
    const person = await personAt(db, id);
    await eraseUnplaced(db, person);
    await eraseOwnHomework(db, idsOf(person));
    // A move locks its attempt and then its person. The same order here prevents a deadlock.
    await db.deleteFrom('room_attempts').where('person_id', 'in', idsOf(person)).execute();
    await db.deleteFrom('people').where('main_id', '=', person.id).execute();
    await log(db, caller, school.now(), 'personErased', { person: person.id, group: person.group });
  });
  if (school.kind === 'sqlite') await rewriteFile(school.db);
}
