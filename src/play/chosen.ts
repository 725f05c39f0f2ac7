import { GAMES } from '../app/games';
import type { HouseStore } from '../storage/house-store';
import { speakOf, t } from '../i18n';
import type { GameEntry } from '../game-api/game-ui';
import { findGame } from './link';
import { readPreference, recallChoices, recallHouse, writePreference } from '../storage/preferences';
import { MODE, type Settings } from '../game-api/settings';

/** A house on this device. `setting` is how a link names it. */
export interface ListedHouse {
  readonly id: string;
  readonly name: string;
  readonly setting: string;
}

/** The game that an address names, or else the one last picked on the home screen. The screens take up its words. */
export function chosenGame(query: URLSearchParams): GameEntry {
  const kept = readPreference('game');
  const entry = findGame(GAMES, query.get('game') ?? GAMES.find(({ id }) => id === kept)?.id);
  speakOf(entry.id);
  return entry;
}

export function chooseGame(id: string): void {
  writePreference('game', id);
}

export async function listHouses(entry: GameEntry, store: HouseStore): Promise<ListedHouse[]> {
  // Where the browser keeps nothing, the built-in houses are all that there are.
  const own = await store.list(entry.id).catch(() => ({ records: [] }));
  return [
    ...entry.houses.map((id) => ({ id, name: t(`game.${entry.id}.house.${id}`), setting: id })),
    ...own.records.map(({ id, house, packed }) => ({ id, name: house.name, setting: packed })),
  ];
}

/** What the home screen has been set to. */
export function chosenSettings(entry: GameEntry, houses: readonly ListedHouse[]): Settings {
  const house = houses.find(({ id }) => id === recallHouse(entry.id))?.setting ?? entry.houses[0];
  return { ...recallChoices(entry.id, [MODE, ...entry.choices]), house };
}
