import { stream } from '../../engine/random';
import type { GameUi } from '../../game-api/game-ui';
import { defaultSettings, type Settings } from '../../game-api/settings';
import { BIAS_PARAMETER } from '../../play/round-link';
import type { RoundStore } from '../../storage/rounds/round-store';
import { pickWeakSkill } from '../../study/daily-plan';
import { Study } from './study';

/** A skill may change only a setting that the learner left alone: never one in plain view, or one that they changed. */
function canOverride({ choices }: GameUi, settings: Settings, name: string): boolean {
  const choice = choices.find((each) => each.name === name);
  if (!choice) return settings[name] === undefined;
  return choice.advanced === true && (settings[name] ?? choice.defaultValue) === choice.defaultValue;
}

/**
 * Removes the settings that the last round's bias added. In Practice, it then adds the settings that a weak skill
 * needs.
 */
export async function biasToWeakSkills(
  store: RoundStore,
  gameUi: GameUi,
  requested: Settings,
  seed: string,
): Promise<Settings> {
  const study = await Study.openBriefly(store, gameUi, requested);
  const { [BIAS_PARAMETER]: biased = '', ...rest } = requested;
  const own = Object.fromEntries(Object.entries(rest).filter(([name]) => !biased.split(',').includes(name)));
  const settings = { ...defaultSettings(gameUi), ...own };
  if (settings.mode !== 'practice') return settings;

  const changesFor = (id: string): [string, string][] =>
    Object.entries(study.skill(id)?.practice ?? {}).filter(([name, value]) => settings[name] !== value);
  const possible = (id: string): boolean =>
    changesFor(id).length > 0 && changesFor(id).every(([name]) => canOverride(gameUi, settings, name));
  const skill = pickWeakSkill(study.knowledge, possible, stream(seed, 'lean'));
  if (skill === null) return settings;
  const changes = changesFor(skill);
  return { ...settings, ...Object.fromEntries(changes), [BIAS_PARAMETER]: changes.map(([name]) => name).join(',') };
}
