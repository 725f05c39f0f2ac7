import { freshId } from './fresh-id';
import { readLocal, writeLocal } from './local-storage';

/** The learner of a browser that keeps no preferences, and so would otherwise meet a stranger on every visit. */
const FALLBACK_LEARNER = 'unkept';

/** Whose records these are. The first learner's id is random too, or two tablets' backups would merge two people. */
export function currentLearner(): string {
  const stored = readLocal('learner');
  if (stored) return stored;
  if (!writeLocal('learner', freshId())) writeLocal('learner', FALLBACK_LEARNER);
  return readLocal('learner') ?? FALLBACK_LEARNER;
}

export function switchLearner(id: string): void {
  writeLocal('learner', id);
}
