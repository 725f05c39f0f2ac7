import { orInputError } from '../database/database';
import type { Connection } from '../database/migrations';
import { database } from '../device';

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

function use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
  return orInputError('recordsNotKept', database.use(work));
}

/** What this device keeps about its school, by keys such as `sent/<person>/…`. No backup holds it. Each method throws an InputError if it fails. */
export const schoolStore = {
  get: async <T>(key: string): Promise<T | undefined> =>
    (await use((connection) => connection.get('school', key)))?.value as T | undefined,

  /** The values whose keys begin with `prefix`, in order of key. */
  list: async <T>(prefix: string): Promise<T[]> =>
    (await use((connection) => connection.getAll('school', startingWith(prefix)))).map(({ value }) => value as T),

  /** The keys that begin with `prefix`, without it. */
  keys: async (prefix: string): Promise<string[]> =>
    (await use((connection) => connection.getAllKeys('school', startingWith(prefix)))).map((key) =>
      key.slice(prefix.length),
    ),

  /** Writes all of the values or none, and resolves once they are on disk. Undefined removes a key. */
  set: (values: Readonly<Record<string, unknown>>): Promise<void> =>
    use(async (connection) => {
      const transaction = connection.transaction('school', 'readwrite', { durability: 'strict' });
      const { store } = transaction;
      const write = async (): Promise<unknown> => {
        const writes = Object.entries(values).map(([id, value]) =>
          value === undefined ? store.delete(id) : store.put({ id, value }),
        );
        // Left to commit by itself, the transaction would be dropped by a reload straight afterwards.
        transaction.commit();
        return Promise.all(writes);
      };
      await Promise.all([write(), transaction.done]);
    }),

  removeAll: (prefix: string): Promise<void> => use((connection) => connection.delete('school', startingWith(prefix))),
};
