import type { StoreName } from './database';
import { readLearner } from './learner-record';
import { readRecord } from './round-record';
import { beginsWith, same } from '../formats/same';
import type { SittingRecord } from './sitting-store';

/** A record of any store. Its key is its `id`. */
export interface Stored {
  readonly id: string;
}

interface StoreRules {
  /** For records that belong to a learner: an index whose keys are arrays that begin with the learner's id. */
  readonly byLearner?: string;
  /** Whether `later` holds all that `earlier` does. Without this, only an equal record does. */
  readonly holds?: (later: Stored, earlier: Stored) => boolean;
  /** Its records only index those of another store, so a report of a restore leaves them out. */
  readonly derived?: true;
  /** Its records are a supervisor's, and belong behind a PIN. */
  readonly guarded?: true;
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

/** An older copy of an attempt is dropped, so that restoring a backup cannot rewind one. */
function holdsSitting(later: Partial<SittingRecord>, earlier: Partial<SittingRecord>): boolean {
  if (!later.attempt || !earlier.attempt || earlier.result) return false;
  return Boolean(later.result) || later.attempt.elapsed >= earlier.attempt.elapsed;
}

function fieldOf(record: Stored, name: string): unknown {
  return (record as unknown as Record<string, unknown>)[name];
}

function isNoOlder(later: Stored, earlier: Stored): boolean {
  return Number(fieldOf(later, 'updatedAt')) >= Number(fieldOf(earlier, 'updatedAt'));
}

/** When each device filed a result does not matter. */
function holdsResult(later: Stored, earlier: Stored): boolean {
  return same(fieldOf(later, 'result'), fieldOf(earlier, 'result'));
}

/** These follow the latest review. Where there is none, the device on which the exam was watched knows best. */
function holdsSummary(later: Stored, earlier: Stored): boolean {
  const lead = Number(fieldOf(later, 'reviewedAt')) - Number(fieldOf(earlier, 'reviewedAt'));
  return lead > 0 || (lead === 0 && (fieldOf(later, 'proctored') === true || fieldOf(earlier, 'proctored') !== true));
}

/** Every store of records. Backing up, restoring and deleting a learner all go by this list. */
export const STORES: Readonly<Record<StoreName, StoreRules>> = {
  learners: { holds: holdsLearner },
  rounds: { byLearner: 'byStart', holds: holdsRound },
  evidence: { byLearner: 'byLearner' },
  houses: {},
  people: { holds: isNoOlder, guarded: true },
  exams: { holds: isNoOlder, guarded: true },
  results: { holds: holdsResult, guarded: true },
  reviews: { holds: isNoOlder, guarded: true },
  summaries: { holds: holdsSummary, derived: true, guarded: true },
  slips: { holds: holdsSummary, derived: true, guarded: true },
  sittings: { holds: holdsSitting },
};

export const STORE_NAMES = Object.keys(STORES) as StoreName[];
