import { startPostgres } from '../../.scripts/postgres.js';
import { newDatabase } from '../server/browser';

/** Measures on SQLite, and then on an empty database of a PostgreSQL that writes through to the disk. */
export async function onEachDatabase(measure: (name: string, databaseUrl?: string) => Promise<void>) {
  await measure('SQLite');
  const postgres = await startPostgres();
  try {
    await measure('PostgreSQL', await newDatabase(postgres.url));
  } finally {
    await postgres.stop();
  }
}
