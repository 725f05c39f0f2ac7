import { clamp, type Box, type Point } from '../../../../felt/geometry';
import type { Cell } from './board';

/** How a spot makes room for chips, so that they never hide what it is. */
interface ChipPosition {
  readonly at: Point;
  readonly radius: number;
  /** What is left for the spot's print. */
  readonly print: Box;
}

export function chipPositionIn({ face, box }: Cell): ChipPosition {
  const { x, y, width, height } = face;
  const radius = clamp(Math.min(width, height) * 0.3, 15, 23);
  // Where the odds are printed below the face, chips must not hang over its edge.
  const terms = height < box.height;
  const beside = terms ? width >= 62 && (height < 64 || width > height * 1.5) : width >= Math.max(80, height * 1.4);
  if (beside) {
    const taken = radius * 2 + 4;
    const at = { x: x + width - taken / 2 - 2, y: y + height / 2 + 1 };
    return { at, radius, print: { ...face, width: width - taken } };
  }
  const taken = terms ? Math.min(radius * 2 + 4, height - 16) : Math.min(radius * 2, height * 0.5);
  return {
    at: { x: x + width / 2, y: y + height - taken + radius },
    radius,
    print: { ...face, height: height - taken },
  };
}

/** The smallest radius at which each real chip in a stack can be counted. */
const LEAST_RADIUS = 18;

/** Where a bet of real chips stands on its spot, and where its pay stands against it. */
export function stackPlaceIn(cell: Cell): { at: Point; beside: Point; radius: number } {
  const chips = chipPositionIn(cell);
  const radius = Math.max(LEAST_RADIUS, Math.round(chips.radius));
  const at = { x: chips.at.x, y: Math.min(chips.at.y + radius / 2, cell.box.y + cell.box.height - radius / 2) };
  return { at, beside: { x: at.x + (at.x > 4 * radius ? -2.1 : 2.1) * radius, y: at.y }, radius };
}
