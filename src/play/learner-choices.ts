import type { GameUi } from '../game-api/game-ui';
import { MODE_CHOICE, type Choice, type Settings } from '../game-api/settings';
import { tDynamic } from '../i18n';
import { readPreference, writePreference } from '../storage/browser/preferences';
import type { HouseStore } from '../storage/house-store';
import { findGame } from './round-link';

/** A house on this device. `setting` is how a link names it. */
export interface ListedHouse {
  readonly id: string;
  readonly name: string;
  readonly setting: string;
}

/** The game that an address names, or else the one last picked on the home screen. */
export function chosenGame(games: readonly GameUi[], query: URLSearchParams): GameUi {
  const stored = readPreference('game');
  return findGame(games, query.get('game') ?? games.find(({ id }) => id === stored)?.id);
}

export function chooseGame(id: string): void {
  writePreference('game', id);
}

/** A built-in house's name, or the id of a stored one, which may since have been deleted. */
export function chosenHouseId(game: string): string | null {
  return readPreference(`${game}.house`);
}

/** Makes this the learner's house. Choices that would override a part of it are reset. */
export function selectHouse(gameUi: GameUi, id: string): void {
  writePreference(`${gameUi.id}.house`, id);
  for (const { name, defaultValue, overridesHouse } of gameUi.choices)
    if (overridesHouse) writePreference(`${gameUi.id}.${name}`, defaultValue);
}

export function recallChoices(game: string, choices: readonly Choice[]): Settings {
  return Object.fromEntries(
    choices.map(({ name, values, defaultValue, beginnerValue: beginner }) => {
      const stored = readPreference(`${game}.${name}`);
      return [name, values.find((value) => value === stored) ?? beginner ?? defaultValue];
    }),
  );
}

export function rememberChoices(game: string, settings: Settings): void {
  for (const [name, value] of Object.entries(settings)) writePreference(`${game}.${name}`, value);
}

export async function listHouses(gameUi: GameUi, store: HouseStore): Promise<ListedHouse[]> {
  // If storage is unavailable, only the built-in houses are listed.
  const own = await store.list(gameUi.id).catch(() => ({ records: [] }));
  return [
    ...gameUi.houses.map((id) => ({ id, name: tDynamic(`game.${gameUi.id}.house.${id}`), setting: id })),
    ...own.records.map(({ id, house, packed }) => ({ id, name: house.name, setting: packed })),
  ];
}

/** What the home screen has been set to. */
export function chosenSettings(gameUi: GameUi, houses: readonly ListedHouse[]): Settings {
  const house = houses.find(({ id }) => id === chosenHouseId(gameUi.id))?.setting ?? gameUi.houses[0];
  return { ...recallChoices(gameUi.id, [MODE_CHOICE, ...gameUi.choices]), house };
}
