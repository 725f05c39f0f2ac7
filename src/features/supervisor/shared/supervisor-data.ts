import type { RecordLists } from '../../../certify/records/records';
import type { GameDefinition } from '../../../engine/game-definition';
import type { GameUi } from '../../../game-api/game-ui';
import type { RoundUi } from '../../../game-api/round-ui';
import { findGame } from '../../../play/round-link';

/** What every one of the supervisor's pages is given. */
export interface SupervisorData extends RecordLists {
  readonly games: readonly GameUi[];
  /** Whether anything has changed since the last backup. */
  readonly backupDue: boolean;
}

export interface ExaminedGame {
  readonly gameUi: GameUi;
  readonly roundUi: RoundUi;
  readonly definition: GameDefinition;
}

export async function loadGame(games: readonly GameUi[], id: string): Promise<ExaminedGame> {
  const gameUi = findGame(games, id);
  // The learning part is loaded for its words, which name the skills.
  const [roundUi, definition] = await Promise.all([gameUi.loadRound(), gameUi.loadDefinition(), gameUi.loadLearning()]);
  return { gameUi, roundUi, definition };
}

/** The games that this supervisor has exams, results or observed tests for. With none, it is the first game. */
export function gamesInUse({ games, exams, summaries, observedTests }: SupervisorData): string[] {
  const used = new Set([
    ...exams.map(({ exam }) => exam.game),
    ...[...summaries, ...observedTests].map(({ game }) => game),
  ]);
  const ids = games.map(({ id }) => id);
  return ids.some((id) => used.has(id)) ? ids.filter((id) => used.has(id)) : ids.slice(0, 1);
}
