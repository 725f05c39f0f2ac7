import { readBackup, type Backup } from '../../../storage/backup/read';
import { writeBackup } from '../../../storage/backup/write';
import { database } from '../../../storage/device';

const SIGNS_OF_USE = ['people', 'houses', 'exams', 'results'] as const;

/** Whether a supervisor has kept records in this browser, at this address. */
export async function hasOwnRecords(): Promise<boolean> {
  const counts = await database.use((connection) => Promise.all(SIGNS_OF_USE.map((name) => connection.count(name))));
  return counts.some((count) => count > 0);
}

export async function ownRecords(): Promise<Backup> {
  return readBackup(await writeBackup(database, Date.now()));
}
