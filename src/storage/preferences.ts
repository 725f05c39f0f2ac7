import { choiceOf } from './choices';
import { removeLocal, readLocal, writeLocal } from './local-storage';
import { currentLearner } from './current-learner';
import type { Choice, GameUi } from '../game-api/game-ui';
import type { Settings } from '../game-api/settings';

/** One of the present learner's own choices. */
export function readPreference(name: string): string | null {
  return readLocal(choiceOf(currentLearner(), name));
}

export function writePreference(name: string, value: string): void {
  writeLocal(choiceOf(currentLearner(), name), value);
}

export function removePreference(name: string): void {
  removeLocal((each) => each === choiceOf(currentLearner(), name));
}

/** A built-in house's name, or the id of a stored one, which may since have been deleted. */
export function recallHouse(game: string): string | null {
  return readPreference(`${game}.house`);
}

/** Deals this house from now on, as it is: choices that would override a part of it are put back. */
export function adoptHouse(gameUi: GameUi, id: string): void {
  writePreference(`${gameUi.id}.house`, id);
  for (const { name, usual, overridesHouse } of gameUi.choices)
    if (overridesHouse) writePreference(`${gameUi.id}.${name}`, usual);
}

export function recallChoices(game: string, choices: readonly Choice[]): Settings {
  return Object.fromEntries(
    choices.map(({ name, values, usual, beginner }) => {
      const kept = readPreference(`${game}.${name}`);
      return [name, values.find((value) => value === kept) ?? beginner ?? usual];
    }),
  );
}

export function rememberChoices(game: string, settings: Settings): void {
  for (const [name, value] of Object.entries(settings)) writePreference(`${game}.${name}`, value);
}

export function recallMuted(): boolean {
  return readLocal('muted') === 'true';
}

export function rememberMuted(muted: boolean): void {
  writeLocal('muted', String(muted));
}
