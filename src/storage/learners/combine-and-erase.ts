// Merging and deleting learners. It is apart from the store so that the home screen does not load it.
import { isAttemptRecord, type AttemptRecord } from '../../certify/attempt/attempt-record';
import type { Database } from '../database/database';
import { keyRangeOf } from '../database/key-range';
import { transact, type Changes, type Stored } from '../database/transaction';
import type { LearnerRecord } from './learner-record';
import { LEARNER_INDEXES, LEARNER_STORES, learnerIn } from './learner-store';

const STORES = ['learners', 'sittings', ...LEARNER_STORES] as const;

async function mocksOf(changes: Changes, id: string): Promise<AttemptRecord[]> {
  return (await changes.all('sittings')).filter(isAttemptRecord).filter(({ attempt }) => attempt.mock?.learner === id);
}

/** The rounds and the practice results that are stored as a learner's. */
export async function recordsOf(changes: Changes, id: string): Promise<['rounds' | 'evidence', string][]> {
  const found = LEARNER_STORES.map(async (name) => {
    const keys = (await changes.stored(name).index(LEARNER_INDEXES[name]).getAllKeys(keyRangeOf(id))) as string[];
    return keys.map((key): [typeof name, string] => [name, key]);
  });
  return (await Promise.all(found)).flat();
}

/** A copy of a round, a practice result or a mock audition that belongs to another learner. */
export function withLearner(record: Stored, learner: string): Stored {
  if (!isAttemptRecord(record)) return { ...record, learner } as Stored;
  const { attempt } = record;
  return { ...record, attempt: { ...attempt, mock: { ...attempt.mock, learner } } } as Stored;
}

/** Gives all of one learner's records to another, and deletes the first. */
export async function transferRecords(changes: Changes, from: string, to: string): Promise<void> {
  for (const name of LEARNER_STORES)
    for (const record of (await changes.stored(name).index(LEARNER_INDEXES[name]).getAll(keyRangeOf(from))) as Stored[])
      changes.put(name, withLearner(record, to));
  for (const mock of await mocksOf(changes, from)) changes.put('sittings', withLearner(mock, to));
  changes.delete('learners', from);
}

/** The learner with the other's ids added as former ids, so that an old backup does not bring the other back. */
export function mergedLearner(learner: LearnerRecord, other: LearnerRecord): LearnerRecord {
  const ids = new Set([...(learner.formerIds ?? []), other.id, ...(other.formerIds ?? [])]);
  ids.delete(learner.id);
  const names = learner.names.length > 0 ? learner.names : other.names;
  return { ...learner, names, ...(ids.size > 0 && { formerIds: [...ids] }) };
}

/** Makes two learners one, under the name of `into`. */
export function mergeTwoLearners(database: Database, id: string, into: string): Promise<void> {
  return transact(database, STORES, async (changes) => {
    changes.put('learners', mergedLearner(await learnerIn(changes, into), await learnerIn(changes, id)));
    await transferRecords(changes, id, into);
    await changes.stored('undo').clear();
  });
}

/** Deletes a learner and all of their records, or else nothing. */
export function eraseLearner(database: Database, id: string): Promise<void> {
  return transact(database, STORES, async (changes) => {
    for (const [name, key] of await recordsOf(changes, id)) changes.delete(name, key);
    for (const mock of await mocksOf(changes, id)) changes.delete('sittings', mock.id);
    changes.delete('learners', id);
    // The undo journal may hold copies of their records.
    await changes.stored('undo').clear();
  });
}
