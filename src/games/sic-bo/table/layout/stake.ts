import { clamp, type Point } from '../../../../felt/geometry';
import type { Box } from '../../../../felt/table';
import type { Cell } from './board';

/** How a spot makes room for chips, so that they never hide what it is. */
export interface Stake {
  readonly at: Point;
  readonly radius: number;
  /** What is left for the spot's print. */
  readonly print: Box;
}

export function stakeOf({ face, spot }: Cell): Stake {
  const { x, y, width, height } = face;
  const radius = clamp(Math.min(width, height) * 0.3, 15, 23);
  const aside = width >= height * 1.4 && width >= (spot.kind === 'total' ? 62 : 80);
  if (aside) {
    const taken = radius * 2 + 4;
    const at = { x: x + width - taken / 2 - 2, y: y + height / 2 + 1 };
    return { at, radius, print: { ...face, width: width - taken } };
  }
  const taken = Math.min(radius * 2, height * 0.5);
  return {
    at: { x: x + width / 2, y: y + height - taken + radius - 2 },
    radius,
    print: { ...face, height: height - taken },
  };
}
