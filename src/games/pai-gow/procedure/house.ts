import type { Cents } from '../../../engine/money';
import type { HouseWay } from '../rules/house-way';
import type { Wheel } from '../rules/ranking';
import type { Commission } from '../rules/settling';
import { WAYS } from '../rules/ways';

export const SHUFFLE_MOVES = ['riffle', 'strip', 'box', 'wash'] as const;
export type ShuffleMove = (typeof SHUFFLE_MOVES)[number];

export const DIRECTIONS = ['counter-clockwise', 'clockwise'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Everything that differs from one casino to the next. Left and right are the dealer's. */
export interface House {
  readonly name: string;
  readonly shuffle: readonly ShuffleMove[];
  readonly cut: 'none' | 'dealer';
  readonly passes: 'by-turns' | 'left-to-right';
  readonly head: 'right' | 'left';
  readonly count: Direction;
  readonly delivery: Direction;
  readonly shakes: { readonly min: number; readonly max: number | null };
  readonly settling: 'in-turn' | 'losers-first';
  readonly way: HouseWay;
  readonly wheel: Wheel;
  readonly limits: { readonly min: Cents; readonly max: Cents };
  readonly commission: Commission;
}

export const DEFAULT_HOUSE: House = {
  name: 'default',
  shuffle: ['riffle', 'riffle', 'strip', 'riffle'],
  cut: 'none',
  passes: 'by-turns',
  head: 'right',
  count: 'counter-clockwise',
  delivery: 'counter-clockwise',
  shakes: { min: 3, max: null },
  settling: 'in-turn',
  way: WAYS['las-vegas'],
  wheel: 'second',
  limits: { min: 500, max: 50000 },
  commission: { percent: 5, step: 25, rounding: 'up' },
};
