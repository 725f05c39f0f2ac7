import type { Game } from '../engine/game';
import type { HouseRules } from '../engine/house';
import { Refusal } from '../engine/refusal';
import { boBing } from '../games/bo-bing/procedure/game';
import { houseRules as boBingHouses } from '../games/bo-bing/procedure/house-rules';
import * as boBingSchemas from '../games/bo-bing/procedure/schemas';
import { paiGow } from '../games/pai-gow/procedure/game';
import { houseRules as paiGowHouses } from '../games/pai-gow/procedure/house-rules';
import * as paiGowSchemas from '../games/pai-gow/procedure/schemas';
import { sicBo } from '../games/sic-bo/procedure/game';
import { houseRules as sicBoHouses } from '../games/sic-bo/procedure/house-rules';
import * as sicBoSchemas from '../games/sic-bo/procedure/schemas';
import type { RulesOfGame } from '../records/round-file';
import type { Words } from '../text';
import { boBing as boBingWords } from '../text/en/bo-bing';
import { paiGow as paiGowWords } from '../text/en/pai-gow';
import { sicBo as sicBoWords } from '../text/en/sic-bo';

/** What `demo` and `score` know of a game. */
export interface CommandGame extends RulesOfGame {
  readonly game: Game;
  readonly houses: HouseRules;
  /** Its sentences, and the name that they go under. */
  readonly words: readonly [name: string, words: Words];
}

/** A command that names no game means the first. */
export const GAMES: readonly [CommandGame, ...CommandGame[]] = [
  { ...paiGowSchemas, game: paiGow, houses: paiGowHouses, words: ['paiGow', paiGowWords] },
  { ...sicBoSchemas, game: sicBo, houses: sicBoHouses, words: ['sicBo', sicBoWords] },
  { ...boBingSchemas, game: boBing, houses: boBingHouses, words: ['boBing', boBingWords] },
];

export const GAME_NAMES: readonly string[] = GAMES.map(({ game }) => game.id);

export function gameNamed(name: string): CommandGame {
  const found = GAMES.find(({ game }) => game.id === name);
  if (!found) throw new Refusal('unknownGame', { name, names: GAME_NAMES });
  return found;
}
