import { freshId } from './fresh-id';
import { recallOnDevice, rememberOnDevice } from './local-storage';

/** The learner of a browser that keeps no preferences, and so would otherwise meet a stranger on every visit. */
const UNKEPT_LEARNER = 'unkept';

/** Whose records these are. The first learner's id is random too, or two tablets' backups would merge two people. */
export function currentLearner(): string {
  const kept = recallOnDevice('learner');
  if (kept) return kept;
  if (!rememberOnDevice('learner', freshId())) rememberOnDevice('learner', UNKEPT_LEARNER);
  return recallOnDevice('learner') ?? UNKEPT_LEARNER;
}

export function switchLearner(id: string): void {
  rememberOnDevice('learner', id);
}
