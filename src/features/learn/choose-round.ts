import { playPerfectly } from '../../engine/round';
import type { GameUi } from '../../game-api/game-ui';
import type { RoundUi } from '../../game-api/round-ui';
import type { Settings } from '../../game-api/settings';
import { recallChoices } from '../../play/learner-choices';
import { BIAS_PARAMETER, type RoundLink } from '../../play/round-link';
import { readPreference, writePreference } from '../../storage/browser/preferences';
import { randomSeed } from '../../storage/browser/random-id';
import type { RoundStore } from '../../storage/rounds/round-store';

/** Far more than it takes. It only ends the search where the settings allow no such round. */
const MOST_SEEDS = 500;

/** The first of the seeds whose round is a good example, if one is found. */
export function findExampleSeed(roundUi: RoundUi, settings: Settings, nextSeed: () => string): string | undefined {
  const { game } = roundUi.procedure;
  const { house, scenario } = roundUi.setUp(settings);
  return Array.from({ length: MOST_SEEDS }, nextSeed).find((seed) =>
    roundUi.firstExample?.suits(playPerfectly(game, game.start(house, scenario, seed)).state),
  );
}

/** The first round that a learner watches is the game's best example. Its link lists the settings that it chose. */
async function withFirstExample(link: RoundLink): Promise<RoundLink> {
  const { gameUi } = link;
  const watched = `${gameUi.id}.watched`;
  if (readPreference(watched)) return link;
  const roundUi = await gameUi.loadRound({ noShift: true });
  if (!roundUi.firstExample) return link;
  const changes = roundUi.firstExample.settings;
  const settings = { ...link.settings, ...changes, [BIAS_PARAMETER]: Object.keys(changes).join(',') };
  const seed = findExampleSeed(roundUi, settings, randomSeed) ?? link.seed;
  writePreference(watched, 'true');
  return { gameUi, seed, settings };
}

/** After the first example, the learner's own choices come back. Unlike a weak skill, it sets one in plain view. */
function withoutExample({ id, choices }: GameUi, settings: Settings): Settings {
  const { [BIAS_PARAMETER]: added = '', ...rest } = settings;
  const changed = choices.filter(({ name }) => added.split(',').includes(name));
  return changed.some(({ advanced }) => !advanced) ? { ...rest, ...recallChoices(id, changed) } : settings;
}

/** Fits a new round to the learner: to their weak skills in Practice, and to a first look at the game in Watch. */
export async function chooseRound(
  store: RoundStore,
  { gameUi, seed, settings: requested }: RoundLink,
): Promise<RoundLink> {
  let settings = withoutExample(gameUi, requested);
  // What suits one round would repeat in every round of a shift.
  if (settings.shift !== undefined) return { gameUi, seed, settings };
  if (settings.mode === 'practice' || BIAS_PARAMETER in settings)
    settings = await (await import('./bias-to-weak-skills')).biasToWeakSkills(store, gameUi, settings, seed);
  const link = { gameUi, seed, settings };
  return settings.mode === 'watch' ? withFirstExample(link) : link;
}
