import { change, rehearse, type Changes, type Stored } from './changes';
import type { Database } from './database';
import { LEARNER_VERSION, readLearner, type LearnerRecord } from './learner-record';
import { isSitting, type SittingRecord } from './sitting-record';

/** The stores that hold learners' own records, each with an index whose keys begin with the learner's id. */
const OWNED = { rounds: 'byStart', evidence: 'byLearner' } as const;
const OWNED_STORES = ['rounds', 'evidence'] as const;
const STORES = ['learners', 'sittings', ...OWNED_STORES] as const;

export function newLearner(id: string, ...names: string[]): LearnerRecord {
  return { version: LEARNER_VERSION, id, createdAt: Date.now(), names };
}

/** An array sorts after every number and string, so this spans whatever follows the learner in a key. */
function allOf(learner: string): IDBKeyRange {
  return IDBKeyRange.bound([learner], [learner, []]);
}

async function mocksOf(changes: Changes, id: string): Promise<SittingRecord[]> {
  return (await changes.all('sittings')).filter(isSitting).filter(({ attempt }) => attempt.mock?.learner === id);
}

/** The rounds and the practice results that are stored as a learner's. */
export async function recordsOf(changes: Changes, id: string): Promise<['rounds' | 'evidence', string][]> {
  const found = OWNED_STORES.map(async (name) => {
    const keys = (await changes.stored(name).index(OWNED[name]).getAllKeys(allOf(id))) as string[];
    return keys.map((key): [typeof name, string] => [name, key]);
  });
  return (await Promise.all(found)).flat();
}

/** A round, a practice result or a mock audition as another learner's. */
export function asLearners(record: Stored, learner: string): Stored {
  if (!isSitting(record)) return { ...record, learner } as Stored;
  const { attempt } = record;
  return { ...record, attempt: { ...attempt, mock: { ...attempt.mock, learner } } } as Stored;
}

/** Gives all of one learner's records to another, and deletes the first. */
export async function handOverRecords(changes: Changes, from: string, to: string): Promise<void> {
  for (const name of OWNED_STORES)
    for (const record of (await changes.stored(name).index(OWNED[name]).getAll(allOf(from))) as Stored[])
      changes.put(name, asLearners(record, to));
  for (const mock of await mocksOf(changes, from)) changes.put('sittings', asLearners(mock, to));
  changes.delete('learners', from);
}

/** The learner who answers to all of the other's ids too, so that an old backup does not bring the other back. */
export function absorbing(learner: LearnerRecord, other: LearnerRecord): LearnerRecord {
  const ids = new Set([...(learner.formerIds ?? []), other.id, ...(other.formerIds ?? [])]);
  ids.delete(learner.id);
  const names = learner.names.length > 0 ? learner.names : other.names;
  return { ...learner, names, ...(ids.size > 0 && { formerIds: [...ids] }) };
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
    return change(this.database, ['learners'], async (changes) => {
      const stored = await changes.get('learners', id);
      if (stored === undefined) changes.put('learners', newLearner(id));
      return readLearner(stored) ?? newLearner(id);
    });
  }

  name(id: string, name: string): Promise<void> {
    return change(this.database, ['learners'], async (changes) => {
      const learner = readLearner(await changes.get('learners', id)) ?? newLearner(id);
      changes.put('learners', { ...learner, names: [...learner.names, name] });
    });
  }

  /** How many records are theirs. */
  countRecords(id: string): Promise<number> {
    return rehearse(this.database, OWNED_STORES, async (changes) => {
      const counts = OWNED_STORES.map((name) => changes.stored(name).index(OWNED[name]).count(allOf(id)));
      return (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
    });
  }

  /** Makes two learners one, under the name of `into`. */
  merge(id: string, into: string): Promise<void> {
    return change(this.database, STORES, async (changes) => {
      const read = async (each: string): Promise<LearnerRecord> =>
        readLearner(await changes.get('learners', each)) ?? newLearner(each);
      changes.put('learners', absorbing(await read(into), await read(id)));
      await handOverRecords(changes, id, into);
      await changes.stored('undo').clear();
    });
  }

  /** Deletes a learner and all of their records, or else nothing. */
  delete(id: string): Promise<void> {
    return change(this.database, STORES, async (changes) => {
      for (const [name, key] of await recordsOf(changes, id)) changes.delete(name, key);
      for (const mock of await mocksOf(changes, id)) changes.delete('sittings', mock.id);
      changes.delete('learners', id);
      // It may hold copies of their records.
      await changes.stored('undo').clear();
    });
  }
}
