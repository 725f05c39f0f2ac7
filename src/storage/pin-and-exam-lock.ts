import { readLocal, removeLocal, writeLocal } from './browser/local-storage';
import { database } from './device';

/**
 * Values that must survive if the browser is killed. Local storage is written to disk late, so they are in the
 * database. Each also has a copy in local storage, which can be read synchronously and notifies other tabs.
 */
const DURABLE = ['pin', 'supervised-sitting'] as const;
type DurableName = (typeof DURABLE)[number];

type Change = (value: string | null) => string | null;

/** Null means that the value was cleared. Undefined means that it was never stored in the database. */
type AccessValue = string | null | undefined;

/**
 * Reads and writes one value in one transaction, so that another tab cannot change it in between. Resolves with the new
 * value once it is on disk. `change` may run twice.
 */
function changeAccess(id: DurableName, change: (stored: AccessValue) => string | null): Promise<string | null> {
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

function writeLocalCopy(name: DurableName, value: string | null): void {
  if (value === null) removeLocal((each) => each === name);
  else writeLocal(name, value);
}

/** Throws, and changes nothing, if the database write fails. `change` may run more than once. */
export async function changeDurably(name: DurableName, change: Change): Promise<void> {
  const value = await changeAccess(name, (stored) => change(stored === undefined ? readLocal(name) : stored));
  writeLocalCopy(name, value);
}

/** For a change that must work even if the database is full or broken. Then only the copy is changed. */
export async function changeDurablyOrLocally(name: DurableName, change: Change): Promise<void> {
  await changeDurably(name, change).catch(() => writeLocalCopy(name, change(readLocal(name))));
}

/** Restores each copy from the database. If the database has never stored a value, it takes the copy's value. */
export async function recoverDurable(): Promise<void> {
  const recover = (name: DurableName): Promise<unknown> =>
    changeAccess(name, (stored) => {
      if (stored === undefined) return readLocal(name);
      // Inside the transaction, or this could undo a change that another tab makes straight after it.
      writeLocalCopy(name, stored);
      return stored;
    });
  await Promise.allSettled(DURABLE.map(recover));
}
