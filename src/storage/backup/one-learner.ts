import { isAttemptRecord } from '../../certify/attempt/attempt-record';
import type { Database } from '../database/database';
import type { Stored } from '../database/transaction';
import { withLearner } from '../learners/combine-and-erase';
import { readLearner } from '../learners/learner-record';
import { LEARNER_STORES } from '../learners/learner-store';
import { restoreBackup } from './merge-backup';
import { nameIn } from './merge-learners';
import type { Backup } from './read';
import { parseAll } from './report';

export interface BackedUpLearner {
  readonly id: string;
  readonly name: string;
  readonly records: number;
}

function ownerOf(record: unknown): unknown {
  return isAttemptRecord(record) ? record.attempt.mock?.learner : (record as { learner?: unknown }).learner;
}

/** The learners in a backup who have practised. */
export function learnersIn({ stores }: Backup): BackedUpLearner[] {
  const known = parseAll(stores.get('learners')).flatMap((each) => readLearner(each) ?? []);
  const counts = new Map<string, number>();
  for (const text of LEARNER_STORES.flatMap((name) => stores.get(name) ?? [])) {
    const id = ownerOf(JSON.parse(text));
    if (typeof id === 'string') counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  const names = new Map(known.map((learner) => [learner.id, nameIn(learner)]));
  return [...counts].map(([id, records]) => ({ id, name: names.get(id) ?? '', records }));
}

/**
 * Gives the rounds, practice results and mock auditions of one learner in a backup to a learner on this device. Nothing
 * else in the file is restored. Says how many records were added.
 */
export async function restoreOneLearner(database: Database, backup: Backup, from: string, to: string): Promise<number> {
  const stores = ([...LEARNER_STORES, 'sittings'] as const).map((name) => {
    const own = (backup.stores.get(name) ?? []).flatMap((text) => {
      const record = JSON.parse(text) as Stored;
      return ownerOf(record) === from ? JSON.stringify(withLearner(record, to)) : [];
    });
    return [name, own] as const;
  });
  const { report } = await restoreBackup(database, { stores: new Map(stores), choices: {} }, { learner: to }, {});
  return Object.values(report.tallies).reduce((sum, { added, advanced, both }) => sum + added + advanced + both, 0);
}
