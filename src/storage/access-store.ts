import type { Database } from './database';

/** Null means that the value was cleared. Undefined means that it was never stored in the database. */
export type AccessValue = string | null | undefined;

/**
 * Reads and writes one value in one transaction, so that another tab cannot change it in between. Resolves with the new
 * value once it is on disk. `change` may run twice.
 */
export function changeAccess(
  database: Database,
  id: string,
  change: (stored: AccessValue) => string | null,
): Promise<string | null> {
  return database.use(async (connection) => {
    const { store, done } = connection.transaction('access', 'readwrite', { durability: 'strict' });
    const write = async (): Promise<string | null> => {
      const found = (await store.get(id))?.value;
      const stored = typeof found === 'string' || found === null ? found : undefined;
      const value = change(stored);
      if (value !== (stored ?? null)) await store.put({ id, value });
      return value;
    };
    return (await Promise.all([write(), done]))[0];
  });
}
