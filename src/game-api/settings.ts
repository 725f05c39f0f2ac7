import { InputError } from '../engine/input-error';

/** Something chosen before a round, on the home screen or in a link. Its words are `choice.<name>.*`. */
export interface Choice {
  readonly name: string;
  readonly values: readonly string[];
  /** The value when a link leaves this out. Changing it changes the round that old links open. */
  readonly defaultValue: string;
  /** The value on a first visit, if it differs from the default. */
  readonly beginnerValue?: string;
  /**
   * Beginners do not need it. It is under "More options", and summaries leave it out while it has its default value.
   */
  readonly advanced?: true;
  /** Any value but the default overrides a part of the house, so choosing a house resets it. */
  readonly overridesHouse?: true;
}

/** What can be chosen for a round of one game. The home screen and links need this before the game has loaded. */
export interface GameChoices {
  readonly id: string;
  /** The built-in houses, named under `game.<id>.house`. A link that names no house means the first. */
  readonly houses: readonly [string, ...string[]];
  /** Shown on the home screen. */
  readonly choices: readonly Choice[];
  /** The names of further settings that only a link can make. */
  readonly linkOnly: readonly string[];
}

/** The settings of a round, with the names and values that a link uses. */
export type Settings = Readonly<Record<string, string>>;

const MODES = ['watch', 'guided', 'practice'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_CHOICE: Choice = { name: 'mode', values: MODES, defaultValue: 'guided' };

export function oneOf<T extends string>(name: string, value: string | undefined, allowed: readonly T[]): T {
  const found = allowed.find((each) => each === value);
  if (found === undefined) throw new InputError('linkValue', { name, value: (value ?? '').slice(0, 40), allowed });
  return found;
}

export function modeOf(settings: Settings): Mode {
  return oneOf('mode', settings.mode, MODES);
}

export function defaultSettings({ choices }: GameChoices): Settings {
  return Object.fromEntries(choices.map(({ name, defaultValue }) => [name, defaultValue]));
}

/** The choices that now override a part of the house. */
export function overridesIn({ choices }: GameChoices, settings: Settings): Choice[] {
  return choices.filter(
    ({ name, defaultValue, overridesHouse }) => overridesHouse && (settings[name] ?? defaultValue) !== defaultValue,
  );
}

/** Identifies the house together with its overrides: `default`, or `default&way=school`. */
export function houseKey(game: GameChoices, settings: Settings): string {
  const overrides = overridesIn(game, settings).map(({ name }) => `${name}=${settings[name]}`);
  return [settings.house ?? game.houses[0], ...overrides].join('&');
}
