import type { GameUi } from '../../game-api/game-ui';
import type { Settings } from '../../game-api/settings';
import { BIAS_PARAMETER, urlOfRound } from '../../play/link';
import { freshSeed } from '../../storage/fresh-id';
import type { RoundStore } from '../../storage/round-store';
import { navigate } from '../../ui/address';

/** Opens a fresh round. A Practice round leans to the learner's weak skills, and its link says so. */
export async function dealRound(store: RoundStore, gameUi: GameUi, asked: Settings): Promise<void> {
  const seed = freshSeed();
  const leaning = async (): Promise<Settings> =>
    (await import('./bias-to-weak-skills')).biasToWeakSkills(store, gameUi, asked, seed);
  // Should leaning fail to load, a plain round is better than none.
  const settings = asked.mode === 'practice' || BIAS_PARAMETER in asked ? await leaning().catch(() => asked) : asked;
  navigate(urlOfRound({ gameUi, seed, settings }));
}
