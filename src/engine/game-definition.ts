import type { Examiner } from './exam';
import type { Game } from './game';
import type { GameProcedure } from '../formats/round-file';

/** All that certifying needs of a game. */
export interface GameDefinition extends GameProcedure {
  readonly game: Game;
  readonly examiner: Examiner;
}
