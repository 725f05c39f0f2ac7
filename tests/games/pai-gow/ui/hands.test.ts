import { expect, test } from 'vitest';
import { HAND_MOVES, type HandMove } from '../../../../src/games/pai-gow/ui/shared/hands/hand-moves';
import { ROUTINES } from '../../../../src/games/pai-gow/ui/shared/hands/routines';
import { sceneAt, type Scene } from '../../../../src/games/pai-gow/ui/shared/hands/scene';
import { hands } from '../../../../src/games/pai-gow/words/en/hands';

function endOf(move: HandMove): Scene {
  const routine = ROUTINES[move]();
  return sceneAt(routine, routine.stages.length - 1, Infinity);
}

/** The cards from the bottom up, each named by how far from the bottom it began. */
function orderAfter(move: HandMove): number[] {
  return endOf(move)
    .cards.map(({ z }, card) => ({ z, card }))
    .toSorted((a, b) => a.z - b.z)
    .map(({ card }) => card);
}

function run(from: number, length: number): number[] {
  return Array.from({ length }, (_, index) => from + index);
}

test.each(HAND_MOVES)('the %s has a caption for each stage, loses no card, and ends in one neat pile', (move) => {
  const { start, stages } = ROUTINES[move]();
  expect(Object.keys(hands[move])).toEqual(run(1, stages.length).map(String));
  for (const { cards } of stages.flatMap(({ scenes }) => scenes)) expect(cards).toHaveLength(start.cards.length);
  expect(new Set(endOf(move).cards.map(({ x, y, angle, bend }) => [x, y, angle, bend].join())).size).toBe(1);
});

test('each move does to the order of the cards what it does to a real deck', () => {
  expect(orderAfter('riffle')).toEqual(run(0, 12).flatMap((card) => [card, card + 12]));
  expect(orderAfter('strip')).toEqual([20, 16, 12, 8, 4, 0].flatMap((from) => run(from, 4)));
  expect(orderAfter('box')).toEqual([18, 12, 6, 0].flatMap((from) => run(from, 6)));
  expect(orderAfter('cut')).toEqual([...run(12, 12), ...run(0, 12)]);
  expect(orderAfter('spread')).toEqual([0, 1, 2, 3]);
});

test('a stage begins where the one before it ended', () => {
  const routine = ROUTINES.strip();
  for (const stage of run(1, routine.stages.length - 1))
    expect(sceneAt(routine, stage, 0).cards).toEqual(routine.stages[stage - 1]?.scenes.at(-1)?.cards);
});
