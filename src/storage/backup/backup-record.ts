import { isAttemptRecord } from '../../certify/attempt/attempt-record';
import type { Stored } from '../database/transaction';

/** A record in a backup. Its other fields say enough for a restore to plan most records without parsing them again. */
export interface BackupRecord {
  readonly id: string;
  /** The record as JSON, which takes far less memory than an object. */
  readonly text: string;
  /** Whose round, practice result or mock audition it is. */
  readonly learner: string | undefined;
  /** What a round says of itself. It has not been checked. */
  readonly round: { readonly game: unknown; readonly number: number } | undefined;
}

interface Fields extends Stored {
  readonly learner?: unknown;
  readonly number?: unknown;
  readonly file?: { readonly game?: unknown } | null;
}

export function backupRecordOf(record: Fields, text = JSON.stringify(record)): BackupRecord {
  const { id, number, file } = record;
  const learner = 'attempt' in record && isAttemptRecord(record) ? record.attempt.mock?.learner : record.learner;
  return {
    id,
    text,
    learner: typeof learner === 'string' ? learner : undefined,
    round: typeof number === 'number' ? { game: file?.game, number } : undefined,
  };
}

export function parseRecord({ text }: BackupRecord): Stored {
  return JSON.parse(text) as Stored;
}
