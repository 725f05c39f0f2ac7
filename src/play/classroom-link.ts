import type { GameUi } from '../game-api/game-ui';
import { defaultSettings, oneOf, overridesIn, type Settings } from '../game-api/settings';
import { findGame } from './round-link';
import { urlOf } from '../ui/address';

/** A game and a house, as a link names them. */
export interface Venue {
  readonly gameUi: GameUi;
  readonly settings: Settings;
}

/** Whatever the link leaves out takes a fixed value, never this device's choice, so it opens alike everywhere. */
export function venueIn(query: URLSearchParams, games: readonly GameUi[]): Venue {
  const gameUi = findGame(games, query.get('game') ?? undefined);
  const settings: Record<string, string> = {
    ...defaultSettings(gameUi),
    house: query.get('house') ?? gameUi.houses[0],
  };
  for (const { name, values, defaultValue, overridesHouse } of gameUi.choices)
    if (overridesHouse) settings[name] = oneOf(name, query.get(name) ?? defaultValue, values);
  return { gameUi, settings };
}

function partsOf({ gameUi, settings }: Venue, path: readonly string[]): [search: string, hash: string] {
  const query = new URLSearchParams({ game: gameUi.id, house: settings.house ?? gameUi.houses[0] });
  for (const { name, defaultValue } of overridesIn(gameUi, settings)) query.set(name, settings[name] ?? defaultValue);
  return [query.toString(), `#/classroom/${path.join('/')}`];
}

export function classroomUrl(venue: Venue, path: readonly string[]): string {
  return urlOf(...partsOf(venue, path));
}

/** The whole address, without this device's own parameters, to give to someone else. */
export function sharedClassroomUrl(venue: Venue, path: readonly string[]): string {
  return `${location.origin}${location.pathname}?${partsOf(venue, path).join('')}`;
}
