import { freshId } from './fresh-id';
import { readLocal, writeLocal } from './local-storage';

/** A fixed id for a browser that cannot store preferences. A random id would make a new learner on every visit. */
const FALLBACK_LEARNER = 'unkept';

/**
 * The current learner's id. Even the first id is random, or backups from two tablets would merge two people into one.
 */
export function currentLearner(): string {
  const stored = readLocal('learner');
  if (stored) return stored;
  if (!writeLocal('learner', freshId())) writeLocal('learner', FALLBACK_LEARNER);
  return readLocal('learner') ?? FALLBACK_LEARNER;
}

export function switchLearner(id: string): void {
  writeLocal('learner', id);
}
