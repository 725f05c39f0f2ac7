import type { StoreName } from './database';
import { readLearner } from './learner-record';
import { readRecord } from './round-record';
import { beginsWith, same } from './same';

/** A record of any store. Its key is its `id`. */
export interface Stored {
  readonly id: string;
}

interface StoreRules {
  /** For records that belong to a learner: an index whose keys are arrays that begin with the learner's id. */
  readonly byLearner?: string;
  /** Whether `later` holds all that `earlier` does. Without this, only an equal record does. */
  readonly holds?: (later: Stored, earlier: Stored) => boolean;
}

function holdsRound(laterRound: Stored, earlierRound: Stored): boolean {
  const [later, earlier] = [readRecord(laterRound), readRecord(earlierRound)];
  if (!later || !earlier || earlier.finishedAt !== null || later.learner !== earlier.learner) return false;
  const setUp = { actions: [], marks: [], judge: 0 };
  return (
    same({ ...later.file, ...setUp }, { ...earlier.file, ...setUp }) &&
    beginsWith(later.file.actions, earlier.file.actions)
  );
}

function holdsLearner(laterLearner: Stored, earlierLearner: Stored): boolean {
  const [later, earlier] = [readLearner(laterLearner), readLearner(earlierLearner)];
  return later !== null && earlier !== null && beginsWith(later.names, earlier.names);
}

/** Every store in the database. Backing up, restoring and deleting a learner all go by this list. */
export const STORES: Readonly<Record<StoreName, StoreRules>> = {
  learners: { holds: holdsLearner },
  rounds: { byLearner: 'byStart', holds: holdsRound },
  evidence: { byLearner: 'byLearner' },
  houses: {},
};

export const STORE_NAMES = Object.keys(STORES) as StoreName[];
