import { openDB, type DBSchema, type IDBPDatabase, type StoreNames } from 'idb';
import { Refusal } from '../engine/refusal';

interface Schema extends DBSchema {
  learners: { key: string; value: unknown };
  rounds: {
    key: string;
    value: unknown;
    indexes: { byStart: [string, number]; byFinish: [string, number]; byLink: [string, string] };
  };
  evidence: { key: string; value: unknown; indexes: { byLearner: [string, string] } };
  sittings: { key: string; value: unknown };
  houses: { key: string; value: unknown; indexes: { byGame: string } };
  people: { key: string; value: unknown; indexes: { byKey: string } };
  exams: { key: string; value: unknown };
  results: { key: string; value: unknown };
  summaries: { key: string; value: unknown; indexes: { byPerson: string; byAttempt: string } };
  slips: { key: string; value: unknown };
  reviews: { key: string; value: unknown };
  access: { key: string; value: { id: string; value: unknown } };
}

/** The stores of records. `access` belongs to the device, so no backup reads or writes it. */
export type StoreName = Exclude<StoreNames<Schema>, 'access'>;
export type Connection = IDBPDatabase<Schema>;

/** Some browsers never answer a request to open, and the round must not wait on them. */
const OPEN_TIMEOUT_MS = 4000;

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

function createRecordStores(connection: Connection): void {
  connection.createObjectStore('learners', { keyPath: 'id' });
  const rounds = connection.createObjectStore('rounds', { keyPath: 'id' });
  rounds.createIndex('byStart', ['learner', 'startedAt']);
  // Null is not a key, so this index leaves out unfinished rounds.
  rounds.createIndex('byFinish', ['learner', 'finishedAt']);
  rounds.createIndex('byLink', ['learner', 'link']);
  connection.createObjectStore('evidence', { keyPath: 'id' }).createIndex('byLearner', ['learner', 'game']);
  connection.createObjectStore('sittings', { keyPath: 'id' });
  connection.createObjectStore('houses', { keyPath: 'id' }).createIndex('byGame', 'game');
  connection.createObjectStore('people', { keyPath: 'id' }).createIndex('byKey', 'key');
  const summaries = connection.createObjectStore('summaries', { keyPath: 'id' });
  summaries.createIndex('byPerson', 'person');
  summaries.createIndex('byAttempt', 'attempt');
  for (const name of ['exams', 'results', 'slips', 'reviews'] as const)
    connection.createObjectStore(name, { keyPath: 'id' });
}

/** The app's IndexedDB database, opened when it is needed and again whenever the browser has dropped it. */
export class Database {
  private opening: Promise<Connection> | null = null;

  constructor(private readonly name: string) {}

  /** `work` may run twice, so it must be safe to repeat. */
  async use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const opening = this.open();
    const connection = await opening;
    try {
      return await work(connection);
    } catch (error) {
      if (isFull(error)) throw error;
      // Safari closes connections in the background without a word.
      connection.close();
      if (this.opening === opening) this.opening = null;
      return work(await this.open());
    }
  }

  /** As `use`, but a failure is thrown as a Refusal with this code, and the case `full` if that was the cause. */
  async useOrRefuse<T>(code: string, work: (connection: Connection) => Promise<T>): Promise<T> {
    try {
      return await this.use(work);
    } catch (error) {
      throw new Refusal(code, isFull(error) ? { case: 'full' } : {});
    }
  }

  private open(): Promise<Connection> {
    this.opening ??= this.connect().catch((error: unknown) => {
      this.opening = null;
      throw error;
    });
    return this.opening;
  }

  private async connect(): Promise<Connection> {
    const opened = openDB<Schema>(this.name, 2, {
      upgrade(connection, from) {
        if (from < 1) createRecordStores(connection);
        if (from < 2) connection.createObjectStore('access', { keyPath: 'id' });
      },
      // Lets a newer release in another tab upgrade the database.
      blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
    });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('The database did not open.')), OPEN_TIMEOUT_MS);
      opened.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
