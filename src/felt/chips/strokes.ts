import { restacked } from '../../engine/chip-stacks';
import { STACK_SIZE, type ChipStack } from '../../engine/chips';
import type { Cents } from '../../engine/money';
import { centre, shift, type Point } from '../geometry';
import { bays, type Bench } from './bench';
import { riseFor } from './layout/gauge';
import { runsOf, type Run } from './layout/piles';
import { GRIP } from './pull';

// The paths of a finger that handles real chips, for Show me.

export function tubeAt(bench: Bench, chip: Cents): Point {
  return centre(bays(bench).find((bay) => bay.chip === chip)?.box ?? bench.rack.box);
}

/** The pulls that take some chips: one for each colour, or for each twenty of it. */
export function pullsFor(stack: ChipStack): Run[] {
  return runsOf(restacked(stack)).flatMap(({ chip, count }) =>
    Array.from({ length: Math.ceil(count / STACK_SIZE) }, (_, i) => ({
      chip,
      count: Math.min(STACK_SIZE, count - i * STACK_SIZE),
    })),
  );
}

/** Takes chips from a tube. With `onTo`, the finger then turns aside and carries them there. */
export function pullStroke(bench: Bench, run: Run, onTo?: Point): Point[] {
  const from = tubeAt(bench, run.chip);
  const top = shift(from, 0, -riseFor(run));
  if (onTo) return [from, top, shift(top, (onTo.x < from.x ? -2 : 2) * GRIP, 0), onTo];
  return run.count === 1 ? [from] : [from, top];
}

export function proveStroke(at: Point): Point[] {
  return [at, shift(at, 70, 0)];
}

export function restackStroke(at: Point): Point[] {
  return [at, shift(at, 0, -56)];
}
