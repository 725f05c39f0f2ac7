import { STACK_SIZE, type ChipCounts, type ChipSet } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';
import { clamp, type Box } from '../../geometry';
import type { Run } from './piles';

export const TUBE_SIZE = 3 * STACK_SIZE;

/** A rack of real chips. */
export interface Rack {
  readonly box: Box;
  readonly set: ChipSet;
  readonly counts: ChipCounts;
  /** What it has tubes for, if that is more than it holds. With this, the tubes keep their places as chips leave. */
  readonly stock?: ChipCounts;
  /** How many chips fill a tube, if not `TUBE_SIZE`. */
  readonly tubeSize?: number;
  /** Every colour has the same width, so that a finger always finds it in the same place. */
  readonly even?: boolean;
}

export interface Tube extends Run {
  readonly box: Box;
}

/** The part of a rack that holds one colour. */
export interface Bay {
  readonly chip: Cents;
  readonly box: Box;
  readonly tubes: readonly Tube[];
}

const RIM = 5;

/** The values from left to right, with the highest in the middle. */
function rackOrder(set: ChipSet): Cents[] {
  const values = set.map(({ value }) => value);
  return [...values.filter((_, i) => i % 2 === 0), ...values.filter((_, i) => i % 2 === 1).toReversed()];
}

/** Divides a rack among its colours. Of a colour's tubes, the outer ones empty first. */
export function baysOf({ box, set, counts, stock = {}, tubeSize = TUBE_SIZE, even = false }: Rack): Bay[] {
  const order = rackOrder(set);
  const needs = order.map((chip) =>
    Math.max(even ? 2 : 1, Math.ceil(Math.max(counts[chip] ?? 0, stock[chip] ?? 0) / tubeSize)),
  );
  const weights = even ? needs.map(() => 1) : needs;
  const share = (box.width - 2 * RIM) / weights.reduce((sum, weight) => sum + weight, 0);
  let left = box.x + RIM;
  return order.map((chip, index) => {
    const bay = { x: left, y: box.y, width: share * (weights[index] ?? 0), height: box.height };
    left += bay.width;
    const length = needs[index] ?? 1;
    const width = bay.width / length;
    const tubes = Array.from({ length }, (_, tube) => {
      const fromMiddle = index < order.length / 2 ? length - 1 - tube : tube;
      return {
        chip,
        count: clamp((counts[chip] ?? 0) - fromMiddle * tubeSize, 0, tubeSize),
        box: { x: bay.x + tube * width, y: box.y + RIM, width, height: box.height - 2 * RIM },
      };
    });
    return { chip, box: bay, tubes };
  });
}
