import { unwrap, wrap, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import { randomId } from '../browser/random-id';
import type { Database, StoreName } from './database';

/** A record of any store. Its key is its `id`. */
export interface Stored {
  readonly id: string;
}

type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** A key in `access`. It has a value if the supervisor's records or the houses have changed since the last backup. */
export const BACKUP_DUE = 'backup-due';
const NEED_BACKUP: readonly StoreName[] = ['houses', 'people', 'exams', 'reviews', 'observations'];

/** How many reads are under way at once, which bounds the memory that a large restore takes. */
const CHUNK_SIZE = 200;

export function chunksOf<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / CHUNK_SIZE) }, (_, i) =>
    items.slice(i * CHUNK_SIZE, (i + 1) * CHUNK_SIZE),
  );
}

/** Collects writes inside one transaction. Reads include them, so the same code can preview changes or make them. */
export class Changes {
  /** Each record as JSON text, which takes far less memory than an object. Null deletes it. */
  readonly writes = new Map<StoreName, Map<string, string | null>>();

  constructor(private readonly transaction: Transaction) {}

  /** The store as it is, without these changes. */
  stored(name: StoreName | 'access' | 'digests' | 'undo'): IDBPObjectStore<unknown, string[], string, 'readwrite'> {
    return this.transaction.objectStore<string>(name);
  }

  async get(name: StoreName, id: string): Promise<unknown> {
    const text = this.writes.get(name)?.get(id);
    return text === undefined ? await this.stored(name).get(id) : (JSON.parse(text ?? 'null') ?? undefined);
  }

  async all(name: StoreName): Promise<unknown[]> {
    const stored = (await this.stored(name).getAll()) as Stored[];
    const writes = this.writes.get(name);
    if (!writes) return stored;
    const written = [...writes.values()].flatMap((text): unknown[] => (text === null ? [] : [JSON.parse(text)]));
    return [...stored.filter(({ id }) => !writes.has(id)), ...written];
  }

  async ids(name: StoreName): Promise<Set<string>> {
    const ids = new Set((await this.stored(name).getAllKeys()) as string[]);
    for (const [id, text] of this.writes.get(name) ?? [])
      if (text === null) ids.delete(id);
      else ids.add(id);
    return ids;
  }

  put<T extends Stored>(name: StoreName, record: T, text = JSON.stringify(record)): void {
    this.set(name, record.id, text);
  }

  delete(name: StoreName, id: string): void {
    this.set(name, id, null);
  }

  private set(name: StoreName, id: string, text: string | null): void {
    this.writes.set(name, (this.writes.get(name) ?? new Map<string, string | null>()).set(id, text));
  }
}

/** About a megabyte is written at a time. With less, the database runs out of work while the page is making the next. */
const WRITE_CHUNK_LENGTH = 2 ** 20;

/** Told how much of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/**
 * The database stores one chunk while the next is being made. Only the last request of a chunk is listened to, because
 * they finish in order, and one that fails aborts the rest.
 */
async function apply(changes: Changes, onProgress?: OnProgress): Promise<void> {
  const total = [...changes.writes.values()].reduce((sum, { size }) => sum + size, 0);
  let [sent, length] = [0, 0];
  let storing: Promise<unknown> | undefined;
  for (const [name, writes] of changes.writes) {
    const store = unwrap(changes.stored(name));
    for (const [id, text] of writes) {
      const request = text === null ? store.delete(id) : store.put(JSON.parse(text));
      sent++;
      length += (text ?? id).length;
      if (length < WRITE_CHUNK_LENGTH) continue;
      length = 0;
      const before = storing;
      // A failure is thrown by the transaction, with its cause.
      storing = wrap(request as IDBRequest<unknown>).catch(() => undefined);
      await before;
      onProgress?.(sent / total);
    }
  }
  if (changes.writes.has('evidence')) await changes.stored('digests').clear();
  if (NEED_BACKUP.some((name) => changes.writes.has(name)))
    await changes.stored('access').put({ id: BACKUP_DUE, value: randomId() });
}

export type Work<T> = (changes: Changes) => T | Promise<T>;

/**
 * Makes all of the changes or none, in one transaction, and resolves once they are on disk. `work` may run twice. It
 * must await only `changes`, or the transaction would end early.
 */
export async function transact<T>(
  database: Database,
  stores: readonly StoreName[],
  work: Work<T>,
  onProgress?: OnProgress,
): Promise<T> {
  const [outcome, written] = await database.use(async (connection) => {
    const transaction = (connection as IDBPDatabase).transaction(
      [...stores, 'access', 'digests', 'undo'],
      'readwrite',
      {
        durability: 'strict',
      },
    );
    const run = async (): Promise<[T, StoreName[]]> => {
      const changes = new Changes(transaction);
      const value = await work(changes);
      await apply(changes, onProgress);
      return [value, [...changes.writes.keys()]];
    };
    try {
      return (await Promise.all([run(), transaction.done]))[0];
    } catch (error) {
      try {
        // Only a failed request aborts a transaction by itself; after any other error it would commit.
        transaction.abort();
      } catch {
        // It has ended already.
      }
      throw transaction.error ?? error;
    }
  });
  database.announce(written);
  return outcome;
}

/** Runs `work` as `transact` would, but writes nothing. */
export function dryRun<T>(database: Database, stores: readonly StoreName[], work: Work<T>): Promise<T> {
  return database.use(async (connection) => {
    const transaction = (connection as IDBPDatabase).transaction([...stores, 'access', 'undo']);
    const run = async (): Promise<T> => work(new Changes(transaction as unknown as Transaction));
    return (await Promise.all([run(), transaction.done]))[0];
  });
}
