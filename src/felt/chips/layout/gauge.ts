import { pileSize, STACK_SIZE } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';
import type { Run } from './piles';

// How far a finger pulls from a tube for each number of chips. Distances are in table units.

/** A whole pile has a longer step than its neighbours, so the finger finds it without looking. */
function stepOf({ chip, count }: Run): number {
  if (count === 1) return 44;
  const step = count <= 5 ? 28 : count < 10 ? 17 : 10;
  return count % pileSize(chip) === 0 ? step + 12 : step;
}

/** The pull at which this number of chips gives way to the next. */
export function topOf({ chip, count }: Run): number {
  return count < 1 ? 0 : topOf({ chip, count: count - 1 }) + stepOf({ chip, count });
}

/** The pull that is surest to take this number of chips. */
export function riseFor(run: Run): number {
  return topOf(run) - Math.min(stepOf(run) / 2, 16);
}

export function countAt(chip: Cents, rise: number): number {
  let count = 1;
  while (count < STACK_SIZE && rise > topOf({ chip, count })) count++;
  return count;
}
