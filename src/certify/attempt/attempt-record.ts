import * as v from 'valibot';
import { timeSchema } from '../../formats/time';
import type { Attempt, Result } from './result';

export const ATTEMPT_RECORD_VERSION = 1;

/** An attempt on this device, from its cover page to its result. */
export interface AttemptRecord {
  readonly version: typeof ATTEMPT_RECORD_VERSION;
  readonly id: string;
  readonly attempt: Attempt;
  /** False while only the cover page has been seen. */
  readonly begun: boolean;
  /** Work on the table that is not yet confirmed. */
  readonly draft: unknown;
  /**
   * When it was last open, by the device's clock. It tells a short break from a long absence, and does not affect the
   * exam's time.
   */
  readonly seenAt: number;
  /** The one page that may write to it. */
  readonly holder: string;
  readonly result: Result | null;
  /** The person whom the supervisor chose from the roster. The result is theirs even if their name or badge changes. */
  readonly person?: string;
}

// Only what a list of attempts shows is checked here. The game checks the exam when the attempt is opened.
const sittingSchema = v.object({
  version: v.literal(ATTEMPT_RECORD_VERSION),
  attempt: v.object({
    exam: v.object({ name: v.string() }),
    seed: v.string(),
    candidate: v.object({ name: v.string(), badge: v.string() }),
    startedAt: timeSchema,
    elapsed: timeSchema,
    actions: v.array(v.array(v.object({ type: v.string() }))),
  }),
  seenAt: timeSchema,
  result: v.nullable(v.object({ score: v.number(), fingerprint: v.string() })),
});

export function isAttemptRecord(stored: unknown): stored is AttemptRecord {
  return v.is(sittingSchema, stored);
}
