import type { Cents } from '../../../engine/money';
import type { Size } from '../rules/spots';

export const CALLS = ['place-bets', 'opening', 'void'] as const;
export type Call = (typeof CALLS)[number];

/** A spot holds at most one bet, so a bet goes by its spot's id. */
export type SicBoMove =
  | { readonly type: 'wait' }
  /** Lifting the lid undoes its clasps. A `press` is of the handle, or of the electric shaker's button. */
  | { readonly type: 'cover' | 'lift-lid' | 'press' | 'bell' }
  /** Fasten or undo the left (0) or right (1) clasp. */
  | { readonly type: 'clasp'; readonly side: number }
  | { readonly type: 'call'; readonly call: Call }
  /** Refuse a bet or a change to it; allow the change. */
  | { readonly type: 'refuse' | 'allow'; readonly spot: string }
  | { readonly type: 'announce'; readonly faces: readonly number[]; readonly total: number; readonly size: Size }
  | { readonly type: 'key'; readonly faces: readonly number[] }
  | { readonly type: 'take'; readonly spot: string }
  /** `sum` is the winnings, without the stake. */
  | { readonly type: 'pay'; readonly spot: string; readonly sum: Cents }
  /** Put the lights out, which ends the round. */
  | { readonly type: 'finish' }
  /** Confirm these as all the winning spots. */
  | { readonly type: 'point'; readonly spots: readonly string[] };

export type MoveOf<T extends SicBoMove['type']> = SicBoMove & { readonly type: T };
