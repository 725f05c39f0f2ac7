import type { Exam } from '../../certify/exam';
import type { Candidate } from '../../certify/packed-exam';
import type { Attempt } from '../../certify/result';
import { freshId } from '../fresh-id';

/** Every attempt has a seed of its own, too long to guess. */
export function freshAttempt(exam: Exam, { name, badge }: Candidate, sitting: Attempt['sitting']): Attempt {
  const candidate = { name, badge };
  return { id: freshId(), exam, seed: freshId(), candidate, sitting, startedAt: Date.now(), elapsed: 0, actions: [] };
}
