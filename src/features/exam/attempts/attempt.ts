import type { AttemptRecord } from '../../../certify/attempt/attempt-record';
import type { Attempt } from '../../../certify/attempt/result';
import type { Exam } from '../../../certify/exam/exam';
import type { Identity } from '../../../certify/people/identity';
import { randomId } from '../../../storage/browser/random-id';

/** Every attempt has a seed of its own, too long to guess. */
export function freshAttempt(exam: Exam, { name, badge }: Identity, sitting: Attempt['sitting']): Attempt {
  const candidate = { name, badge };
  return { id: randomId(), exam, seed: randomId(), candidate, sitting, startedAt: Date.now(), elapsed: 0, actions: [] };
}

/** How long a candidate may be away from an attempt. It is long enough to find a charger. */
export const MAX_AWAY_MINUTES = 30;

/**
 * Only the device's date can tell how long the page was closed. Anyone can change that date, so it can end an attempt
 * but never adds time to one.
 */
export function wasAwayTooLong({ begun, result, seenAt }: AttemptRecord, now: number): boolean {
  return begun && !result && now - seenAt > MAX_AWAY_MINUTES * 60_000;
}
