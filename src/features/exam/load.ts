import { gameOfExam, readExam, type Exam } from '../../certify/exam';
import type { Subject } from '../../engine/game-definition';
import { GAMES } from '../../app/games';
import type { GameKit } from '../../game-api/game-ui';
import { findGame } from '../../play/link';

/** An exam, with the code of its game. */
export interface LoadedExam {
  readonly exam: Exam;
  readonly subject: Subject;
  readonly kit: GameKit;
}

/** Throws an InputError unless this is an exam of a known game. The table is fetched too, so that it costs no exam time. */
export async function loadExam(json: unknown): Promise<LoadedExam> {
  const entry = findGame(GAMES, gameOfExam(json));
  const [subject, kit] = await Promise.all([entry.loadExam(), entry.load()]);
  const exam = readExam(json, subject);
  await kit.loadTable();
  return { exam, subject, kit };
}
