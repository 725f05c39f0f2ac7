import type { Db, Tables } from '../database/tables';

type Session = Tables['sessions'];

const CODE_TABLES = ['password_links', 'class_codes', 'personal_codes', 'join_requests'] as const;

export function tabletsOf(db: Db): Promise<Session[]> {
  return db.selectFrom('sessions').selectAll().where('person_id', 'is not', null).execute();
}

/**
 * A backup cannot know which of its sessions were ended after it was made, or which of its codes were used. So every code
 * ends, and a tablet stays signed in only if it was just `before` the restore, or if `keepTablets` vouches for it.
 */
export async function endOldAccess(db: Db, before: readonly Session[], keepTablets: boolean): Promise<void> {
  for (const table of CODE_TABLES) await db.deleteFrom(table).execute();
  await db.deleteFrom('sessions').where('person_id', 'is', null).execute();
  const missing = new Map(before.map((session) => [session.id, session]));
  for (const { id } of await tabletsOf(db))
    if (!missing.delete(id) && !keepTablets) await db.deleteFrom('sessions').where('id', '=', id).execute();
  const people = new Set((await db.selectFrom('people').select('id').execute()).map(({ id }) => id));
  for (const session of missing.values())
    if (people.has(session.person_id ?? '')) await db.insertInto('sessions').values(session).execute();
}
