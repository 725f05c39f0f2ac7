import { InputError } from '../engine/input-error';
import type { Choice, GameUi } from './game-ui';

/** What a round was asked to be, by the names and values that a link uses. */
export type Settings = Readonly<Record<string, string>>;

const MODES = ['watch', 'guided', 'practice'] as const;
export type Mode = (typeof MODES)[number];

export const MODE: Choice = { name: 'mode', values: MODES, usual: 'guided' };

export function oneOf<T extends string>(name: string, value: string | undefined, allowed: readonly T[]): T {
  const found = allowed.find((each) => each === value);
  if (found === undefined) throw new InputError('linkValue', { name, value: (value ?? '').slice(0, 40), allowed });
  return found;
}

export function modeOf(settings: Settings): Mode {
  return oneOf('mode', settings.mode, MODES);
}

export function usualSettings({ choices }: GameUi): Settings {
  return Object.fromEntries(choices.map(({ name, usual }) => [name, usual]));
}

/** The choices that have been made in place of a part of the house. */
export function overridesIn({ choices }: GameUi, settings: Settings): Choice[] {
  return choices.filter(({ name, usual, overridesHouse }) => overridesHouse && (settings[name] ?? usual) !== usual);
}

/** Names the rules in force: `default`, or `default&way=school`. */
export function houseKey(gameUi: GameUi, settings: Settings): string {
  const overrides = overridesIn(gameUi, settings).map(({ name }) => `${name}=${settings[name]}`);
  return [settings.house ?? gameUi.houses[0], ...overrides].join('&');
}
