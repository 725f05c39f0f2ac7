import type { Exam } from '../../../src/certify/exam/exam';
import type { GameDefinition } from '../../../src/engine/game-definition';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import type { ExamMove } from '../../../src/school/room/tablet-routes';
import { attemptAt, type Slipper } from '../../certify/attempts';
import { wrongSetting } from '../../certify/dealers/pai-gow';

/** Every move of an attempt, with no time between its items. */
export function movesFor(exam: Exam, seed: string, definition: GameDefinition, slip?: Slipper): ExamMove[] {
  let before = 0;
  return attemptAt(exam, seed, definition, slip).actions.flatMap((actions, item) => {
    const moves = actions.map((action) => ({ item, time: before + action.at, action }));
    before = moves.at(-1)!.time;
    return moves;
  });
}

/** Sets the first of a Pai Gow exam's quick hands wrong, and makes no other slip. */
export function oneWrongHand(): Slipper {
  let slipped = false;
  return (due, _, state) => {
    const { whole } = state as { whole?: PaiGowState };
    if (slipped || due.type !== 'set' || !whole) return undefined;
    slipped = true;
    return wrongSetting(whole);
  };
}
