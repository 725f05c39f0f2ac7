import { readLocal } from '../../storage/browser/local-storage';
import { changeDurably, changeDurablyOrLocally } from '../../storage/pin-and-exam-lock';
import { relockEveryTab } from './auto-lock';
import {
  afterGuess,
  isRight,
  readPinRecord,
  withAllSeen,
  withCode,
  withPin,
  withRequest,
  type NewPin,
  type PinRecord,
  type SecretKind,
} from './pin-record';
import { waitAfterWrongGuesses } from './time-limits';

const STORAGE_KEY = 'pin';

/** The count of wrong guesses that this page last saw, and when it first saw it, by `performance.now()`. */
let counted = { wrong: 0, since: 0 };

function updateWith(change: (record: PinRecord) => PinRecord): (stored: string | null) => string | null {
  return (stored) => {
    const record = readPinRecord(stored);
    return record ? JSON.stringify(change(record)) : stored;
  };
}

export function storedPin(): PinRecord | null {
  return readPinRecord(readLocal(STORAGE_KEY));
}

export function hasPin(): boolean {
  return storedPin() !== null;
}

/** The latest reset on this device that was made with neither the PIN nor the recovery code. */
export function unprovenReset(): { name: string; at: number } | null {
  const reset = storedPin()?.resets.findLast(({ unproven }) => unproven);
  return reset ? { name: reset.name, at: reset.at } : null;
}

/**
 * Milliseconds until the next guess is allowed. Anyone can change the device's date, so it is not used: a page that
 * sees a new count of wrong guesses waits the full time.
 */
export function msUntilNextGuess(): number {
  const wrong = storedPin()?.wrong ?? 0;
  if (wrong !== counted.wrong) counted = { wrong, since: performance.now() };
  return Math.max(0, counted.since + waitAfterWrongGuesses(wrong) - performance.now());
}

/** The guess is stored before it is answered, so that closing the browser cannot undo a wrong one. */
export async function guess(kind: SecretKind, typed: string): Promise<'right' | 'wrong' | 'early'> {
  if (msUntilNextGuess() > 0) return 'early';
  const waitedFor = counted.wrong;
  let answer: 'right' | 'wrong' | 'early' = 'wrong';
  const judge = (record: PinRecord): PinRecord => {
    // Another tab may have guessed since this one began to wait.
    if (record.wrong !== waitedFor && waitAfterWrongGuesses(record.wrong) > 0) answer = 'early';
    else answer = isRight(record, kind, typed) ? 'right' : 'wrong';
    return answer === 'early' ? record : afterGuess(record, answer === 'right');
  };
  await changeDurablyOrLocally(STORAGE_KEY, updateWith(judge));
  return answer;
}

/** Returns false if the authorization is no longer valid. Throws if the device cannot store the PIN. */
export async function setPin(fresh: NewPin): Promise<boolean> {
  const outcome = { set: false };
  await changeDurably(STORAGE_KEY, (stored) => {
    const record = withPin(readPinRecord(stored), fresh, Date.now());
    outcome.set = record !== null;
    return record ? JSON.stringify(record) : stored;
  });
  if (outcome.set) relockEveryTab();
  return outcome.set;
}

export function setRecoveryCode(code: string): Promise<void> {
  return changeDurably(
    STORAGE_KEY,
    updateWith((record) => withCode(record, code)),
  );
}

/** Starts the wait of someone who has neither the PIN nor the code. */
export function requestReset(name: string): Promise<void> {
  return changeDurably(
    STORAGE_KEY,
    updateWith((record) => withRequest(record, { name, at: Date.now() })),
  );
}

export function markResetsSeen(): Promise<void> {
  return changeDurablyOrLocally(STORAGE_KEY, updateWith(withAllSeen));
}
