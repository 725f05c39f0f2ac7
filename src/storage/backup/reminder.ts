import type { Database } from '../database/database';
import { BACKUP_DUE, transact } from '../database/transaction';

/** A token for the latest change that is not in any backup, if there is one. It does not depend on a clock. */
export async function backupDue(database: Database): Promise<unknown> {
  return (await database.use((connection) => connection.get('access', BACKUP_DUE)))?.value;
}

/**
 * `token` is the one that was read before the backup began. If there has been a change since, a backup is still due.
 */
export function clearBackupDue(database: Database, token: unknown): Promise<void> {
  return transact(database, [], async (changes) => {
    const access = changes.stored('access');
    if (((await access.get(BACKUP_DUE)) as { value: unknown } | undefined)?.value === token)
      await access.delete(BACKUP_DUE);
  });
}
