import type { Database } from '../database/database';
import { readLearner } from '../learners/learner-record';
import { LEARNER_STORES } from '../learners/learner-store';
import { restoreBackup } from './merge-backup';
import { activityIn, givenTo, nameIn } from './merge-learners';
import type { Backup } from './read';
import { parseAll } from './report';

export interface BackedUpLearner {
  readonly id: string;
  readonly name: string;
  readonly records: number;
}

/** The learners in a backup who have practised. */
export function learnersIn(backup: Backup): BackedUpLearner[] {
  const known = parseAll(backup.stores.get('learners')).flatMap((each) => readLearner(each) ?? []);
  const names = new Map(known.map((learner) => [learner.id, nameIn(learner)]));
  return [...activityIn(backup)].map(([id, records]) => ({ id, name: names.get(id) ?? '', records }));
}

/**
 * Gives the rounds, practice results and mock auditions of one learner in a backup to a learner on this device. Nothing
 * else in the file is restored. Says how many records were added.
 */
export async function restoreOneLearner(database: Database, backup: Backup, from: string, to: string): Promise<number> {
  const stores = ([...LEARNER_STORES, 'sittings'] as const).map((name) => {
    const own = (backup.stores.get(name) ?? []).filter(({ learner }) => learner === from);
    return [name, own.map((record) => givenTo(to, record))] as const;
  });
  const { report } = await restoreBackup(database, { stores: new Map(stores), choices: {} }, { learner: to }, {});
  return Object.values(report.tallies).reduce((sum, { added, advanced, both }) => sum + added + advanced + both, 0);
}
