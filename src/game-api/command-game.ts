import type { GameDefinition } from '../engine/game-definition';
import type { HouseRules } from '../engine/house';
import type { Words } from '../i18n';

/** What the command line knows of a game. Each game's folder exports one from its `command.ts`. */
export interface CommandGame extends GameDefinition {
  readonly houses: HouseRules;
  /** Its sentences, and the name that they go under. */
  readonly words: readonly [name: string, words: Words];
}
