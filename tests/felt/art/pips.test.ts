import { expect, test } from 'vitest';
import { PIPS } from '../../../src/felt/art/pips';

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('a %d has that many pips, and only a 7 has a right way up', (rank) => {
  const places = (turn: number): string[] => PIPS[rank]!.map(({ x, y }) => `${x * turn + 0},${y * turn + 0}`).sort();
  expect(new Set(places(1)).size).toBe(rank);
  expect(places(1).join() === places(-1).join()).toBe(rank !== 7);
});
