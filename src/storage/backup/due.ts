import { BACKUP_DUE, transact } from '../changes';
import type { Database } from '../database';

/** A token of the latest change that no backup holds, if there is one. No clock has a say in this. */
export async function backupDue(database: Database): Promise<unknown> {
  return (await database.use((connection) => connection.get('access', BACKUP_DUE)))?.value;
}

/** `token` is what `backupDue` gave before the backup began. A change made since is still due. */
export function noteBackedUp(database: Database, token: unknown): Promise<void> {
  return transact(database, [], async (changes) => {
    const access = changes.stored('access');
    if (((await access.get(BACKUP_DUE)) as { value: unknown } | undefined)?.value === token)
      await access.delete(BACKUP_DUE);
  });
}
