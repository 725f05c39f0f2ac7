import { gameOfExam, readExam, type Exam } from '../../../certify/exam/exam';
import type { GameDefinition } from '../../../engine/game-definition';
import type { GameUi } from '../../../game-api/game-ui';
import type { RoundUi } from '../../../game-api/round-ui';
import { findGame } from '../../../play/round-link';

/** An exam, with the code of its game. */
export interface LoadedExam {
  readonly exam: Exam;
  readonly definition: GameDefinition;
  readonly roundUi: RoundUi;
}

/** Throws an InputError unless this is an exam of a known game. The table is fetched too, so that it costs no exam time. */
export async function loadExam(games: readonly GameUi[], json: unknown): Promise<LoadedExam> {
  const gameUi = findGame(games, gameOfExam(json));
  const [definition, roundUi] = await Promise.all([gameUi.loadDefinition(), gameUi.loadRound()]);
  const exam = readExam(json, definition);
  await roundUi.table.load();
  return { exam, definition, roundUi };
}
