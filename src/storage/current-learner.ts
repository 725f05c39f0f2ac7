import { freshId } from './fresh-id';
import { readLocal, writeLocal } from './local-storage';

/** The learner of a browser that keeps no preferences, and so would otherwise meet a stranger on every visit. */
const UNKEPT_LEARNER = 'unkept';

/** Whose records these are. The first learner's id is random too, or two tablets' backups would merge two people. */
export function currentLearner(): string {
  const kept = readLocal('learner');
  if (kept) return kept;
  if (!writeLocal('learner', freshId())) writeLocal('learner', UNKEPT_LEARNER);
  return readLocal('learner') ?? UNKEPT_LEARNER;
}

export function switchLearner(id: string): void {
  writeLocal('learner', id);
}
