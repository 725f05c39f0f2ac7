import type { Identity } from '../../certify/people/identity';
import type { Ask, Question } from '../../certify/records/roster-conflicts';
import type { StoreName } from '../database/database';
import type { Changes } from '../database/transaction';
import { parseRecord, type BackupRecord } from './backup-record';

/**
 * `advanced` replaced an older version. `both` differed from a record here with the same id, and was added beside it.
 */
export type MergeOutcome = 'added' | 'advanced' | 'both' | 'known';
type MergeCounts = Record<MergeOutcome, number>;

/** Something that a restore does which a count would not show. */
export type Note =
  | { readonly kind: 'person' | 'learner' | 'heir'; readonly who: Identity }
  | { readonly kind: 'renamed' | 'merged' | 'separated' | 'copied'; readonly who: Identity; readonly to: Identity }
  | { readonly kind: 'moved'; readonly exam: string; readonly who: Identity; readonly to: Identity }
  | {
      readonly kind: 'signed' | 'unsigned' | 'withdrawn' | 'voided' | 'restored' | 'passed' | 'failed' | 'dated';
      readonly exam: string;
      readonly who: Identity;
    }
  | { readonly kind: 'noChoices' };

export interface RestoreReport {
  readonly tallies: Partial<Record<StoreName, MergeCounts>>;
  readonly notes: Note[];
  /** Every question, answered or not. */
  readonly questions: Question[];
}

/** What each part of a restore works with. */
export interface MergeContext {
  readonly changes: Changes;
  readonly now: number;
  readonly ask: Ask;
  readonly count: (store: StoreName, outcome: MergeOutcome) => void;
  readonly note: (note: Note) => void;
}

export function parseAll(records: readonly BackupRecord[] = []): unknown[] {
  return records.map(parseRecord);
}

export function named(name: string): Identity {
  return { name, badge: '' };
}
