import type { Register } from '../../../certify/records';
import type { GameDefinition } from '../../../engine/game-definition';
import type { Course } from '../../../engine/course';
import { GAMES } from '../../../app/games';
import type { GameUi, RoundUi } from '../../../game-api/game-ui';
import { findGame } from '../../../play/link';

/** What every one of the supervisor's pages is given. */
export interface SupervisorData extends Register {
  /** Whether anything has changed since the last backup. */
  readonly backupDue: boolean;
}

export interface ExaminedGame {
  readonly gameUi: GameUi;
  readonly roundUi: RoundUi;
  readonly definition: GameDefinition;
  readonly course: Course;
}

export async function loadGame(id: string): Promise<ExaminedGame> {
  const gameUi = findGame(GAMES, id);
  const [roundUi, definition] = await Promise.all([gameUi.loadRound(), gameUi.loadDefinition()]);
  return { gameUi, roundUi, definition, course: (await roundUi.loadLearning()).course };
}

/** The games that this supervisor examines in. A new one has only the first. */
export function gamesInUse({ exams, summaries }: Register): string[] {
  const used = new Set([...exams.map(({ exam }) => exam.game), ...summaries.map(({ game }) => game)]);
  const ids = GAMES.map(({ id }) => id);
  return ids.some((id) => used.has(id)) ? ids.filter((id) => used.has(id)) : ids.slice(0, 1);
}
