import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import type { StaffCaller } from '../core/caller';

/** An account's page and a group's page both change this, so a change raises the revisions of both. */
export async function setSupervising(
  db: Db,
  caller: StaffCaller,
  { account, group }: { account: string; group: string },
  supervises: boolean,
  now: number,
): Promise<void> {
  if (supervises) await db.insertInto('group_staff').values({ account_id: account, group_id: group }).execute();
  else await db.deleteFrom('group_staff').where('account_id', '=', account).where('group_id', '=', group).execute();
  await raiseRevision(db, 'accounts', account);
  await raiseRevision(db, 'groups', group);
  await log(db, caller, now, supervises ? 'supervisorAdded' : 'supervisorRemoved', { account, group });
}

async function raiseRevision(db: Db, table: 'accounts' | 'groups', id: string): Promise<void> {
  await db
    .updateTable(table)
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where('id', '=', id)
    .execute();
}

/** Each id that is in only one of the lists, and whether it is being added. */
export function differences(before: readonly string[], after: readonly string[]): [id: string, added: boolean][] {
  return [...new Set([...before, ...after])]
    .filter((id) => before.includes(id) !== after.includes(id))
    .map((id) => [id, after.includes(id)]);
}
