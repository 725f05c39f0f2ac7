import type { Choice, GameEntry } from './game-kit';
import type { Settings } from './settings';

const PREFIX = 'dragon-head.';

/** Holds the preferences for this visit where the browser refuses to keep them. */
const unkept = new Map<string, string>();

export function recall(name: string): string | null {
  try {
    return unkept.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
    unkept.delete(name);
  } catch {
    unkept.set(name, value);
  }
}

export function forget(name: string): void {
  unkept.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // A browser that refuses this has kept nothing.
  }
}

/** A built-in house's name, or the id of a stored one, which may since have been deleted. */
export function recallHouse(game: string): string | null {
  return recall(`${game}.house`);
}

/** Deals this house from now on, as it is: choices that would override a part of it are put back. */
export function adoptHouse(entry: GameEntry, id: string): void {
  remember(`${entry.id}.house`, id);
  for (const { name, usual, overridesHouse } of entry.choices)
    if (overridesHouse) remember(`${entry.id}.${name}`, usual);
}

export function recallChoices(game: string, choices: readonly Choice[]): Settings {
  return Object.fromEntries(
    choices.map(({ name, values, usual, beginner }) => {
      const kept = recall(`${game}.${name}`);
      return [name, values.find((value) => value === kept) ?? beginner ?? usual];
    }),
  );
}

export function rememberChoices(game: string, settings: Settings): void {
  for (const [name, value] of Object.entries(settings)) remember(`${game}.${name}`, value);
}

export function recallMuted(): boolean {
  return recall('muted') === 'true';
}

export function rememberMuted(muted: boolean): void {
  remember('muted', String(muted));
}
