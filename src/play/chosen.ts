import { GAMES } from '../app/games';
import type { HouseStore } from '../storage/house-store';
import { speakOf, t } from '../i18n';
import type { GameUi } from '../game-api/game-ui';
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
export function chosenGame(query: URLSearchParams): GameUi {
  const kept = readPreference('game');
  const gameUi = findGame(GAMES, query.get('game') ?? GAMES.find(({ id }) => id === kept)?.id);
  speakOf(gameUi.id);
  return gameUi;
}

export function chooseGame(id: string): void {
  writePreference('game', id);
}

export async function listHouses(gameUi: GameUi, store: HouseStore): Promise<ListedHouse[]> {
  // Where the browser keeps nothing, the built-in houses are all that there are.
  const own = await store.list(gameUi.id).catch(() => ({ records: [] }));
  return [
    ...gameUi.houses.map((id) => ({ id, name: t(`game.${gameUi.id}.house.${id}`), setting: id })),
    ...own.records.map(({ id, house, packed }) => ({ id, name: house.name, setting: packed })),
  ];
}

/** What the home screen has been set to. */
export function chosenSettings(gameUi: GameUi, houses: readonly ListedHouse[]): Settings {
  const house = houses.find(({ id }) => id === recallHouse(gameUi.id))?.setting ?? gameUi.houses[0];
  return { ...recallChoices(gameUi.id, [MODE, ...gameUi.choices]), house };
}
