import { choiceOf } from './choices';
import { currentLearner } from './current-learner';
import { readLocal, removeLocal, writeLocal } from './local-storage';

/** One of the current learner's own preferences. */
export function readPreference(name: string): string | null {
  return readLocal(choiceOf(currentLearner(), name));
}

export function writePreference(name: string, value: string): void {
  writeLocal(choiceOf(currentLearner(), name), value);
}

export function removePreference(name: string): void {
  removeLocal((each) => each === choiceOf(currentLearner(), name));
}

export function recallMuted(): boolean {
  return readLocal('muted') === 'true';
}

export function rememberMuted(muted: boolean): void {
  writeLocal('muted', String(muted));
}
