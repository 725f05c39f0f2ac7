import type { Exam } from '../../../src/certify/exam/exam';
import type { GameDefinition } from '../../../src/engine/game-definition';
import type { ExamMove } from '../../../src/school/room/tablet-routes';
import { attemptAt, type Slipper } from '../../certify/attempts';

/** Every move of an attempt, with no time between its items. */
export function movesFor(exam: Exam, seed: string, definition: GameDefinition, slip?: Slipper): ExamMove[] {
  let before = 0;
  return attemptAt(exam, seed, definition, slip).actions.flatMap((actions, item) => {
    const moves = actions.map((action) => ({ item, time: before + action.at, action }));
    before = moves.at(-1)!.time;
    return moves;
  });
}
