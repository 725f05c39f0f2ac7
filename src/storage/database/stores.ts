import type { StoreName } from './database';

interface StoreRules {
  /** Its records are computed from other stores, so the report of a restore leaves them out. */
  readonly derived?: true;
  /** Its records are a supervisor's, and belong behind a PIN. */
  readonly guarded?: true;
}

/** Every store of records. A backup holds them all. */
export const STORES: Readonly<Record<StoreName, StoreRules>> = {
  learners: {},
  rounds: {},
  evidence: {},
  houses: {},
  people: { guarded: true },
  exams: { guarded: true },
  results: { guarded: true },
  reviews: { guarded: true },
  observations: { guarded: true },
  summaries: { derived: true, guarded: true },
  slips: { derived: true, guarded: true },
  sittings: {},
};

export const STORE_NAMES = Object.keys(STORES) as StoreName[];
