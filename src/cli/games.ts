import { InputError } from '../engine/input-error';
import type { CommandGame } from '../game-api/command-game';

const USUAL = 'pai-gow';

/** The app's list would bring the browser's code with it, so the build finds each game by its folder. The usual one is first. */
export const GAMES: readonly CommandGame[] = Object.values(
  import.meta.glob<CommandGame>('../games/*/command.ts', { eager: true, import: 'command' }),
).sort((a, b) => Number(b.game.id === USUAL) - Number(a.game.id === USUAL));

export const GAME_NAMES: readonly string[] = GAMES.map(({ game }) => game.id);

export function gameNamed(name: string): CommandGame {
  const found = GAMES.find(({ game }) => game.id === name);
  if (!found) throw new InputError('unknownGame', { name, names: GAME_NAMES });
  return found;
}
