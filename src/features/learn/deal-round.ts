import type { GameUi } from '../../game-api/game-ui';
import type { Settings } from '../../game-api/settings';
import { BIAS_PARAMETER, urlOfRound } from '../../play/round-link';
import { randomSeed } from '../../storage/browser/random-id';
import type { RoundStore } from '../../storage/rounds/round-store';
import { navigate } from '../../ui/address';

/** Opens a new round that suits the learner. Its link records whatever was chosen for them. */
export async function dealRound(store: RoundStore, gameUi: GameUi, settings: Settings): Promise<void> {
  const link = { gameUi, seed: randomSeed(), settings };
  const choose = async (): Promise<typeof link> => (await import('./choose-round')).chooseRound(store, link);
  // A plain Guided round does not wait for that code. If it fails to load, any round is dealt as it was asked for.
  const plain = settings.mode === 'guided' && !(BIAS_PARAMETER in settings);
  navigate(urlOfRound(plain ? link : await choose().catch(() => link)));
}
