import type { ObservedTest } from '../../../certify/observation/observed-test';

/** A result is in three tables, so that a list reads no actions and a note rewrites none. Its id is its fingerprint. */
export interface RecordTables {
  exams: {
    id: string;
    /** The same as in `record`. */
    copy_of: string | null;
    /** An `ExamRecord`. */
    record: string;
    revision: number;
    updated_at: number;
  };
  results: {
    id: string;
    /** The record that it was placed on, which may since have been merged into another. Null until it is placed. */
    person_id: string | null;
    /** The group that it was filed in. Once it is placed, its person's group counts instead. */
    group_id: string | null;
    attempt: string;
    /** The review's revision: now, and when the summary last changed. */
    revision: number;
    listed_revision: number;
    updated_at: number;
    /** A `Summary`. */
    summary: string;
  };
  reviews: {
    id: string;
    person_id: string | null;
    /** Its `ReviewEvent`s. */
    events: string;
    /** Its `Slips`. */
    slips: string;
  };
  result_files: {
    id: string;
    person_id: string | null;
    /** A `Result`. */
    result: string;
  };
  observed_tests: {
    id: string;
    person_id: string;
    status: ObservedTest['status'];
    revision: number;
    /** An `ObservedRecord`. */
    record: string;
  };
}

export const RECORD_TABLES = [
  'exams',
  'results',
  'reviews',
  'result_files',
  'observed_tests',
] as const satisfies (keyof RecordTables)[];
