import type { IDBPDatabase, IDBPObjectStore } from 'idb';
import type { Database, StoreName } from '../database';
import { same } from '../../formats/same';
import { STORE_NAMES, STORES, type Stored } from '../stores';
import type { Backup } from './read';

/** What became of one store's records. `both` differed from one here with the same id, and was added beside it. */
export type Tally = Record<'added' | 'advanced' | 'both' | 'known', number>;

type Store = IDBPObjectStore<unknown, StoreName[], StoreName, 'readwrite'>;

/** Records that were kept side by side have the ids `x`, `x~1`, `x~2`. Knowing them again makes a restore repeatable. */
function stemOf(id: string): string {
  return id.replace(/~\d+$/, '');
}

function holds(name: StoreName, later: Stored, earlier: Stored): boolean {
  return same({ ...later, id: '' }, { ...earlier, id: '' }) || (STORES[name].holds?.(later, earlier) ?? false);
}

/** `kin` is the ids in the store that have this record's stem. It gains the id of a record that is added. */
async function mergeRecord(store: Store, record: Stored, kin: string[]): Promise<keyof Tally> {
  const held = (await Promise.all(kin.map((id) => store.get(id)))) as Stored[];
  if (held.some((each) => holds(store.name as StoreName, each, record))) return 'known';
  const behind = held.find((each) => holds(store.name as StoreName, record, each));
  if (behind) {
    await store.put({ ...record, id: behind.id });
    return 'advanced';
  }
  let { id } = record;
  for (let copy = 1; kin.includes(id); copy++) id = `${stemOf(record.id)}~${copy}`;
  kin.push(id);
  await store.add({ ...record, id });
  return id === record.id ? 'added' : 'both';
}

async function mergeStore(store: Store, texts: readonly string[]): Promise<Tally> {
  const families = new Map<string, string[]>();
  const kinOf = (id: string): string[] => {
    const kin = families.get(stemOf(id)) ?? [];
    families.set(stemOf(id), kin);
    return kin;
  };
  for (const id of (await store.getAllKeys()) as string[]) kinOf(id).push(id);
  const tally: Tally = { added: 0, advanced: 0, both: 0, known: 0 };
  for (const text of texts) {
    const record = JSON.parse(text) as Stored;
    tally[await mergeRecord(store, record, kinOf(record.id))]++;
  }
  return tally;
}

/** Merges a backup into the database in one transaction, so that a failure changes nothing. No record is dropped. */
export function restoreBackup(database: Database, backup: Backup): Promise<Map<StoreName, Tally>> {
  return database.use(async (connection) => {
    const transaction = (connection as IDBPDatabase).transaction(STORE_NAMES, 'readwrite');
    const merge = async (): Promise<Map<StoreName, Tally>> => {
      const tallies = new Map<StoreName, Tally>();
      for (const [name, texts] of backup) tallies.set(name, await mergeStore(transaction.objectStore(name), texts));
      return tallies;
    };
    try {
      return (await Promise.all([merge(), transaction.done]))[0];
    } catch (error) {
      // Only a failed request aborts a transaction by itself; after any other error it would commit.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
  });
}
