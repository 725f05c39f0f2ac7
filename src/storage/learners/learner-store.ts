import type { Database } from '../database/database';
import { keyRangeOf } from '../database/key-range';
import { dryRun, transact, type Changes } from '../database/transaction';
import { LEARNER_VERSION, readLearner, type LearnerRecord } from './learner-record';

/** The stores that hold learners' own records, each with an index whose keys begin with the learner's id. */
export const LEARNER_INDEXES = { rounds: 'byStart', evidence: 'byLearner' } as const;
export const LEARNER_STORES = ['rounds', 'evidence'] as const;

export function newLearner(id: string, ...names: string[]): LearnerRecord {
  return { version: LEARNER_VERSION, id, createdAt: Date.now(), names };
}

/** A learner who is not stored, or cannot be read, is returned without a name. */
export async function learnerIn(changes: Changes, id: string): Promise<LearnerRecord> {
  return readLearner(await changes.get('learners', id)) ?? newLearner(id);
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
    return transact(this.database, ['learners'], async (changes) => {
      const stored = await changes.get('learners', id);
      if (stored === undefined) changes.put('learners', newLearner(id));
      return readLearner(stored) ?? newLearner(id);
    });
  }

  name(id: string, name: string): Promise<void> {
    return transact(this.database, ['learners'], async (changes) => {
      const learner = await learnerIn(changes, id);
      changes.put('learners', { ...learner, names: [...learner.names, name] });
    });
  }

  /** How many records are theirs. With `enough`, it may stop counting at that many. */
  countRecords(id: string, enough?: number): Promise<number> {
    return dryRun(this.database, LEARNER_STORES, async (changes) => {
      const counts = LEARNER_STORES.map(async (name) => {
        const index = changes.stored(name).index(LEARNER_INDEXES[name]);
        return enough ? (await index.getAllKeys(keyRangeOf(id), enough)).length : index.count(keyRangeOf(id));
      });
      return (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
    });
  }
}
