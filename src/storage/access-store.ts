import type { Database } from './database';

/** Null says that there is none. Undefined says that the database has never been told. */
export type AccessValue = string | null | undefined;

/**
 * Reads and writes one value of the PIN or the exam's lock in one transaction, so that no other page comes between.
 * Gives the new value once it is on the disk. `change` may run twice.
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
