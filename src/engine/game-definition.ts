import type { Examiner } from './exam';
import type { Game } from './game';
import type { RulesOfGame } from '../formats/round-file';

/** All that certifying needs of a game. */
export interface Subject extends RulesOfGame {
  readonly game: Game;
  readonly examiner: Examiner;
}
