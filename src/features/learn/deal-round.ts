import type { GameUi } from '../../game-api/game-ui';
import type { Settings } from '../../game-api/settings';
import { BIAS_PARAMETER, urlOfRound } from '../../play/round-link';
import { randomSeed } from '../../storage/browser/random-id';
import type { RoundStore } from '../../storage/rounds/round-store';
import { navigate } from '../../ui/address';

/** Opens a new round. A Practice round is biased to the learner's weak skills, and its link records the bias. */
export async function dealRound(store: RoundStore, gameUi: GameUi, requested: Settings): Promise<void> {
  const seed = randomSeed();
  const addBias = async (): Promise<Settings> =>
    (await import('./bias-to-weak-skills')).biasToWeakSkills(store, gameUi, requested, seed);
  // If that code fails to load, deal a round with no bias.
  const settings =
    requested.mode === 'practice' || BIAS_PARAMETER in requested ? await addBias().catch(() => requested) : requested;
  navigate(urlOfRound({ gameUi, seed, settings }));
}
