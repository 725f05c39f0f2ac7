import { InputError } from '../engine/input-error';
import type { GameUi } from '../game-api/game-ui';
import { MODE_CHOICE, oneOf, type Settings } from '../game-api/settings';
import { urlOf } from '../ui/address';

/** A round as an address names it. */
export interface RoundLink {
  readonly gameUi: GameUi;
  readonly seed: string;
  readonly settings: Settings;
}

/** Lists the settings that were added for a weak skill, and not by the learner. It changes nothing in the round. */
export const BIAS_PARAMETER = 'lean';

/** The game of a link that names none. Released links depend on it. */
const DEFAULT_GAME = 'pai-gow';

const MAX_SEED_LENGTH = 100;

export function findGame(games: readonly GameUi[], id: string = DEFAULT_GAME): GameUi {
  const gameUi = games.find((game) => game.id === id);
  if (gameUi) return gameUi;
  throw new InputError('linkValue', {
    name: 'game',
    value: id.slice(0, 40),
    allowed: games.map((game) => game.id),
  });
}

/** Whatever the link leaves out takes a fixed value, never this device's choice, so it opens alike everywhere. */
export function parseLink(query: URLSearchParams, games: readonly GameUi[]): RoundLink {
  const gameUi = findGame(games, query.get('game') ?? undefined);
  const seed = query.get('seed') ?? '';
  if (seed === '' || seed.length > MAX_SEED_LENGTH) throw new InputError('linkSeed', { max: MAX_SEED_LENGTH });
  // The house may be a whole packed one, which only its game can check.
  const settings: Record<string, string> = { house: query.get('house') ?? gameUi.houses[0] };
  for (const { name, values, defaultValue } of [MODE_CHOICE, ...gameUi.choices]) {
    settings[name] = oneOf(name, query.get(name) ?? defaultValue, values);
  }
  for (const name of [...gameUi.linkOnly, BIAS_PARAMETER]) {
    const value = query.get(name);
    if (value !== null) settings[name] = value;
  }
  return { gameUi, seed, settings };
}

/** The shortest query that opens a round. Two links to the same round give the same string. */
export function formatLink({ gameUi, seed, settings }: RoundLink): string {
  const query = new URLSearchParams({ seed });
  if (gameUi.id !== DEFAULT_GAME) query.set('game', gameUi.id);
  for (const { name, defaultValue } of [MODE_CHOICE, ...gameUi.choices]) {
    const value = settings[name] ?? defaultValue;
    if (value !== defaultValue) query.set(name, value);
  }
  for (const name of [...gameUi.linkOnly, BIAS_PARAMETER]) {
    const value = settings[name];
    if (value !== undefined) query.set(name, value);
  }
  if (settings.house !== undefined && settings.house !== gameUi.houses[0]) query.set('house', settings.house);
  return query.toString();
}

export function urlOfRound(link: RoundLink): string {
  return urlOf(formatLink(link), '');
}

/** The whole address of a round, to give to someone else. */
export function sharedUrl(link: RoundLink): string {
  return `${location.origin}${location.pathname}?${formatLink(link)}`;
}
