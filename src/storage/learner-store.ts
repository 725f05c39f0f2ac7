import type { IDBPDatabase } from 'idb';
import type { Database, StoreName } from './database';
import { LEARNER_VERSION, readLearner, type LearnerRecord } from './learner-record';
import { isSitting } from './sitting-store';
import { STORE_NAMES, STORES } from './stores';

export function newLearner(id: string, ...names: string[]): LearnerRecord {
  return { version: LEARNER_VERSION, id, createdAt: Date.now(), names };
}

/** The people who use this device. Each method throws when the browser will not store them. */
export class LearnerStore {
  constructor(private readonly database: Database) {}

  /** Oldest first. One whose record cannot be read is listed without a name, as their rounds are still there. */
  async list(): Promise<LearnerRecord[]> {
    const stored = await this.database.use((connection) => connection.getAll('learners'));
    return stored
      .map((each) => readLearner(each) ?? newLearner((each as { id: string }).id))
      .sort((a, b) => a.createdAt - b.createdAt);
  }

  /** The learner with this id, who is added without a name if they are not here yet. */
  enrol(id: string): Promise<LearnerRecord> {
    return this.database.use(async (connection) => {
      const { store, done } = connection.transaction('learners', 'readwrite');
      const find = async (): Promise<LearnerRecord> => {
        const stored = await store.get(id);
        if (stored === undefined) await store.add(newLearner(id));
        return readLearner(stored) ?? newLearner(id);
      };
      return (await Promise.all([find(), done]))[0];
    });
  }

  async name(learner: LearnerRecord, name: string): Promise<void> {
    await this.database.use((connection) =>
      connection.put('learners', { ...learner, names: [...learner.names, name] }),
    );
  }

  /** How many records are theirs. */
  countRecords(id: string): Promise<number> {
    return this.database.use(async (connection) => {
      const transaction = (connection as IDBPDatabase).transaction(STORE_NAMES);
      const counts = await Promise.all(
        owned().map(([name, index]) => transaction.objectStore(name).index(index).count(allOf(id))),
      );
      return counts.reduce((sum, count) => sum + count, 0);
    });
  }

  /** Deletes a learner and all of their records, or else nothing. */
  async delete(id: string): Promise<void> {
    await this.database.use(async (connection) => {
      const transaction = (connection as IDBPDatabase).transaction(STORE_NAMES, 'readwrite');
      const clear = async ([name, index]: [StoreName, string]): Promise<unknown> => {
        const store = transaction.objectStore(name);
        return Promise.all((await store.index(index).getAllKeys(allOf(id))).map((key) => store.delete(key)));
      };
      const clearMocks = async (): Promise<unknown> => {
        const store = transaction.objectStore('sittings');
        const theirs = (await store.getAll()).filter(isSitting).filter(({ attempt }) => attempt.mock?.learner === id);
        return Promise.all(theirs.map((each) => store.delete(each.id)));
      };
      await Promise.all([
        ...owned().map(clear),
        clearMocks(),
        transaction.objectStore('learners').delete(id),
        transaction.done,
      ]);
    });
  }
}

/** The stores that hold learners' own records, each with the index that finds them. */
function owned(): [StoreName, string][] {
  return STORE_NAMES.flatMap((name) => (STORES[name].byLearner ? [[name, STORES[name].byLearner]] : []));
}

/** An array sorts after every number and string, so this spans whatever follows the learner in a key. */
function allOf(learner: string): IDBKeyRange {
  return IDBKeyRange.bound([learner], [learner, []]);
}
