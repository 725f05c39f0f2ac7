import type { Eventful } from '../../../engine/chance';
import type { Name } from '../rules/throws';

/** Those that are asked for come on the first turns, in this order. The last two shape how a short game ends. */
export const INCIDENTS = [
  'second-throw',
  'challenge',
  'extra-prize',
  'die-out',
  'turn-missed',
  'forfeit',
  'no-zhuangyuan',
  'time-up',
] as const;
export type Incident = (typeof INCIDENTS)[number];

/** A short game starts near the end, where the hard rulings are. */
export const EXTENTS = ['full', 'short'] as const;

export interface Scenario extends Eventful<Incident> {
  readonly extent: (typeof EXTENTS)[number];
  /** From 2 to 12, in the traditional game. */
  readonly players?: number;
  /** What the first throw is to be called. */
  readonly firstThrow?: Name;
}
