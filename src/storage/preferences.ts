import { choiceOf } from './choices';
import { forgetOnDevice, recallOnDevice, rememberOnDevice } from './local-storage';
import { currentLearner } from './current-learner';
import type { Choice, GameEntry } from '../game-api/game-kit';
import type { Settings } from '../game-api/settings';

/** One of the present learner's own choices. */
export function recall(name: string): string | null {
  return recallOnDevice(choiceOf(currentLearner(), name));
}

export function remember(name: string, value: string): void {
  rememberOnDevice(choiceOf(currentLearner(), name), value);
}

export function forget(name: string): void {
  forgetOnDevice((each) => each === choiceOf(currentLearner(), name));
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
  return recallOnDevice('muted') === 'true';
}

export function rememberMuted(muted: boolean): void {
  rememberOnDevice('muted', String(muted));
}
