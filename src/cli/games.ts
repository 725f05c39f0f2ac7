import type { GameDefinition } from '../engine/game-definition';
import { InputError } from '../engine/input-error';
import { definition as boBing } from '../games/bo-bing/definition';
import { definition as paiGow } from '../games/pai-gow/definition';
import { definition as sicBo } from '../games/sic-bo/definition';
import '../games/bo-bing/words/en';
import '../games/bo-bing/words/en/exam';
import '../games/pai-gow/words/en';
import '../games/pai-gow/words/en/exam';
import '../games/sic-bo/words/en';
import '../games/sic-bo/words/en/exam';

/** A command that names no game means the first. */
export const GAMES: readonly GameDefinition[] = [paiGow, boBing, sicBo];

export const GAME_NAMES: readonly string[] = GAMES.map(({ game }) => game.id);

export function gameNamed(name: string): GameDefinition {
  const found = GAMES.find(({ game }) => game.id === name);
  if (!found) throw new InputError('unknownGame', { name, names: GAME_NAMES });
  return found;
}
