import type { Subject } from '../certify/subject';
import type { HouseRules } from '../engine/house';
import { Refusal } from '../engine/refusal';
import { subject as boBing } from '../games/bo-bing/exam';
import { houseRules as boBingHouses } from '../games/bo-bing/procedure/house-rules';
import { subject as paiGow } from '../games/pai-gow/exam';
import { houseRules as paiGowHouses } from '../games/pai-gow/procedure/house-rules';
import { subject as sicBo } from '../games/sic-bo/exam';
import { houseRules as sicBoHouses } from '../games/sic-bo/procedure/house-rules';
import type { Words } from '../text';
import { boBing as boBingWords } from '../text/en/bo-bing';
import { paiGow as paiGowWords } from '../text/en/pai-gow';
import { sicBo as sicBoWords } from '../text/en/sic-bo';

/** What the command knows of a game. */
export interface CommandGame extends Subject {
  readonly houses: HouseRules;
  /** Its sentences, and the name that they go under. */
  readonly words: readonly [name: string, words: Words];
}

/** A command that names no game means the first. */
export const GAMES: readonly [CommandGame, ...CommandGame[]] = [
  { ...paiGow, houses: paiGowHouses, words: ['paiGow', paiGowWords] },
  { ...sicBo, houses: sicBoHouses, words: ['sicBo', sicBoWords] },
  { ...boBing, houses: boBingHouses, words: ['boBing', boBingWords] },
];

export const GAME_NAMES: readonly string[] = GAMES.map(({ game }) => game.id);

export function gameNamed(name: string): CommandGame {
  const found = GAMES.find(({ game }) => game.id === name);
  if (!found) throw new Refusal('unknownGame', { name, names: GAME_NAMES });
  return found;
}
