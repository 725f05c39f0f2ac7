import type { Choice } from './game-kit';
import type { Settings } from './settings';

const PREFIX = 'dragon-head.';

/** Holds the preferences for this visit where the browser refuses to keep them. */
const unkept = new Map<string, string>();

function recall(name: string): string | null {
  try {
    return unkept.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
    unkept.delete(name);
  } catch {
    unkept.set(name, value);
  }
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
