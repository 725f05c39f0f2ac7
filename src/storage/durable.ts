import { changeAccess } from './access-store';
import { database } from './device';
import { readLocal, removeLocal, writeLocal } from './local-storage';

/**
 * What must outlast a killed browser. Local storage reaches the disk late, so these live in the database. Each has a
 * copy in local storage, which can be read at once and tells other tabs of a change.
 */
const DURABLE = ['pin', 'supervised-sitting'] as const;
type DurableName = (typeof DURABLE)[number];

type Change = (value: string | null) => string | null;

function writeLocalCopy(name: DurableName, value: string | null): void {
  if (value === null) removeLocal((each) => each === name);
  else writeLocal(name, value);
}

/** Throws, with nothing changed, if the database will not take it. `change` may run more than once. */
export async function changeDurably(name: DurableName, change: Change): Promise<void> {
  const value = await changeAccess(database, name, (stored) => change(stored === undefined ? readLocal(name) : stored));
  writeLocalCopy(name, value);
}

/** For a change that must not wait for a full or broken database to be mended. The copy then stands in. */
export async function changeAnyhow(name: DurableName, change: Change): Promise<void> {
  await changeDurably(name, change).catch(() => writeLocalCopy(name, change(readLocal(name))));
}

/** Sets each copy by the database, which takes in any value that it has never been told. */
export async function recoverDurable(): Promise<void> {
  const recover = (name: DurableName): Promise<unknown> =>
    changeAccess(database, name, (stored) => {
      if (stored === undefined) return readLocal(name);
      // Inside the transaction, or this could undo a change that another tab makes straight after it.
      writeLocalCopy(name, stored);
      return stored;
    });
  await Promise.allSettled(DURABLE.map(recover));
}
