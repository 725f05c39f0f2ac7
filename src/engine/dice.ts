import { between, type Random } from './random';

export const LIES = ['flat', 'stacked', 'cocked'] as const;

/** How a throw landed: every die flat, the last die on top of the first, or the last die leaning on an edge. */
export type Lie = (typeof LIES)[number];

export interface Throw {
  readonly faces: readonly number[];
  readonly lie: Lie;
  /** From 0 to 1. It varies where the dice come to rest, so that no two throws look alike. */
  readonly scatter: number;
}

export function rollDice(random: Random, count: number): number[] {
  return Array.from({ length: count }, () => between(random, 1, 6));
}

export function total(faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

export function timesShown(faces: readonly number[], face: number | undefined): number {
  let times = 0;
  for (const each of faces) if (each === face) times++;
  return times;
}
