import type { Cents } from '../../../engine/money';

export const ROUNDINGS = ['up', 'nearest', 'down'] as const;

export interface Commission {
  /** Counted to a hundredth of one percent. */
  readonly percent: number;
  /** The commission is rounded to a multiple of this. `nearest` takes a half up. */
  readonly step: Cents;
  readonly rounding: (typeof ROUNDINGS)[number];
}

/** What the house keeps of a win. Rounding never makes it more than the win. */
export function commissionOn(win: Cents, { percent, step, rounding }: Commission): Cents {
  // In ten-thousandths of a cent, every figure here is a whole number.
  const exact = win * Math.round(percent * 100);
  const oneStep = step * 10_000;
  const over = exact % oneStep;
  const roundsUp = rounding === 'up' ? over > 0 : rounding === 'nearest' && over * 2 >= oneStep;
  return Math.min(win, ((exact - over) / oneStep + (roundsUp ? 1 : 0)) * step);
}
