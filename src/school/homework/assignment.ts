import * as v from 'valibot';
import { integerSchema } from '../../engine/integer-schema';
import { DAY_MS, type Day } from '../../formats/day';
import { idSchema } from '../api/session';

export const MAX_ROUNDS = 20;
export const SHIFT_MINUTES = [10, 20, 40] as const;
/** Homework that is this many days late is no longer offered, and later work does not count for it. */
const OPEN_DAYS = 28;
/** The days of a course plan's week. */
export const DAYS_A_WEEK = 5;
export const PLAN_GAME = 'pai-gow';

/** Practice also counts where Guided is asked for. */
const modeSchema = v.optional(v.picklist(['guided', 'practice']), 'practice');

export const taskSchema = v.variant('kind', [
  v.object({ kind: v.literal('lesson'), lesson: idSchema }),
  v.object({ kind: v.literal('drill'), drill: idSchema }),
  v.object({ kind: v.literal('skill'), skill: idSchema }),
  v.object({
    kind: v.literal('rounds'),
    count: integerSchema(1, MAX_ROUNDS),
    mode: modeSchema,
    /** The least score. Only a round with no coach has one. */
    least: v.exactOptional(integerSchema(1, 100)),
    chips: v.exactOptional(v.literal('real')),
  }),
  v.object({ kind: v.literal('shift'), minutes: v.picklist(SHIFT_MINUTES), mode: modeSchema }),
]);

/** A piece of homework, as a supervisor asks for it. */
export type AskedTask = v.InferOutput<typeof taskSchema>;

/** A piece of homework, as it is kept. The school fixes how many items a drill has. */
export type Task =
  | Exclude<AskedTask, { kind: 'drill' | 'skill' }>
  | (Extract<AskedTask, { kind: 'drill' | 'skill' }> & { readonly items: number });

export interface Assignment {
  readonly id: string;
  readonly game: string;
  /** Only those that the group's house has today. */
  readonly tasks: readonly Task[];
  readonly note: string;
  readonly due: Day;
  /** The end of that day, where the supervisor is. */
  readonly deadline: number;
  readonly setAt: number;
  /** Each house that the group has had since it was set, both by `shortHouseKey` and by the fingerprint of its rules. */
  readonly houses: readonly string[];
  /** Its place in a course plan, counted from 0. A plan's day opens on the day that it is due. */
  readonly plan: { readonly id: string; readonly day: number } | null;
}

export function isOpen({ deadline }: Pick<Assignment, 'deadline'>, time: number): boolean {
  return time < deadline + OPEN_DAYS * DAY_MS;
}

/** A day of a plan waits for its turn. It can still be done early, but other homework comes first. */
export function isAhead({ plan, deadline }: Assignment, time: number): boolean {
  return plan !== null && time < deadline - DAY_MS;
}

export function byDue(a: Assignment, b: Assignment): number {
  return a.deadline - b.deadline || a.setAt - b.setAt || (a.id < b.id ? -1 : 1);
}
