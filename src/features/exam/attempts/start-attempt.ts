import { ATTEMPT_RECORD_VERSION } from '../../../certify/attempt/attempt-record';
import type { Attempt } from '../../../certify/attempt/result';
import type { Exam } from '../../../certify/exam/exam';
import { packExam } from '../../../certify/exam/packed-exam';
import type { Identity } from '../../../certify/people/identity';
import type { Person } from '../../../certify/people/person';
import { InputError } from '../../../engine/input-error';
import { addAttempt, removeAttempt } from '../../../storage/attempts/attempt-store';
import { navigate, urlOfPath } from '../../../ui/address';
import { freshAttempt } from './attempt';
import { lockTo } from './device-lock';
import '../words/en/exam';
import '../words/en/errors';

/** Throws an InputError if the browser cannot store the attempt, because it could not then be resumed. */
async function storeAttempt(attempt: Attempt, begun: boolean, person?: string): Promise<void> {
  try {
    await addAttempt({
      version: ATTEMPT_RECORD_VERSION,
      id: attempt.id,
      attempt,
      begun,
      draft: null,
      seenAt: Date.now(),
      holder: '',
      result: null,
      ...(person && { person }),
    });
  } catch {
    throw new InputError('sittingNotKept');
  }
}

/** Stores an attempt whose cover page has been read, and goes to its table. */
export async function beginAttempt(attempt: Attempt): Promise<void> {
  await storeAttempt(attempt, true);
  navigate(urlOfPath('sitting', attempt.id), 'replace');
}

/** Opens the cover page for a candidate on this tablet. From then on, leaving the exam needs the PIN. */
export async function startSitting(exam: Exam, { id, name, badge }: Person): Promise<void> {
  const attempt = freshAttempt(exam, { name, badge }, 'supervised');
  await storeAttempt(attempt, false, id);
  try {
    await lockTo(attempt.id);
  } catch {
    await removeAttempt(attempt.id).catch(() => undefined);
    throw new InputError('sittingNotKept');
  }
  navigate(urlOfPath('sitting', attempt.id));
}

/** The whole address of an exam. It is all in the fragment, which a browser never sends to the server. */
export function examLink(exam: Exam, candidate?: Identity): string {
  return `${location.origin}${location.pathname}#/exam/${packExam(exam, candidate)}`;
}
