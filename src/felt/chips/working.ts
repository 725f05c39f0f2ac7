import * as v from 'valibot';
import { restacked } from '../../engine/chip-stacks';
import type { ChipSet, ChipStack } from '../../engine/chips';
import { integerSchema } from '../../engine/integer-schema';
import type { Cents } from '../../engine/money';
import { chipsOf, type Run } from './layout/piles';

/** The real chips that a dealer has out and has not yet handed over. It is JSON, and part of a table's draft. */
export interface Working {
  /** What came out of the rack, in order. */
  readonly takings: readonly Run[];
  /** Whether they are cut into piles. */
  readonly proved: boolean;
  /** The id of the target that they stand against. */
  readonly aim: string | null;
  /** Chips on their way to the rack from a stack on the felt. The takings are then their change. */
  readonly taken: { readonly from: string; readonly chips: ChipStack } | null;
  /** The id of the stack that is broken down to be read. */
  readonly broken: string | null;
}

export const NO_WORK: Working = { takings: [], proved: false, aim: null, taken: null, broken: null };

/** The most chips that can be out at once. */
const MOST_OUT = 100_000;

const chipSchema = integerSchema(1, Number.MAX_SAFE_INTEGER);
const schema: v.GenericSchema<unknown, Working> = v.object({
  takings: v.array(v.object({ chip: chipSchema, count: integerSchema(1, MOST_OUT) })),
  proved: v.boolean(),
  aim: v.nullable(v.string()),
  taken: v.nullable(v.object({ from: v.string(), chips: v.array(chipSchema) })),
  broken: v.nullable(v.string()),
});

export function countOut({ takings }: Working, chip?: Cents): number {
  return takings.reduce((sum, run) => sum + (chip === undefined || run.chip === chip ? run.count : 0), 0);
}

/** `saved` is unchecked, and may be anything. */
export function readWorking(saved: unknown, set: ChipSet): Working {
  const read = v.safeParse(schema, saved);
  if (!read.success || countOut(read.output) > MOST_OUT) return NO_WORK;
  const chips = [...read.output.takings.map(({ chip }) => chip), ...(read.output.taken?.chips ?? [])];
  return chips.every((chip) => set.some(({ value }) => value === chip)) ? read.output : NO_WORK;
}

/** The chips from the rack, with the highest value at the bottom. */
export function workingChips({ takings }: Working): ChipStack {
  return restacked(takings.flatMap(chipsOf));
}

export function hasChipsOut({ takings, taken }: Working): boolean {
  return takings.length > 0 || taken !== null;
}

export function withTaking(working: Working, run: Run): Working {
  if (run.count < 1 || countOut(working) + run.count > MOST_OUT) return working;
  return { ...working, takings: [...working.takings, run], proved: false };
}

function withTakings(working: Working, takings: readonly Run[]): Working {
  return { ...working, takings, proved: false, aim: takings.length > 0 ? working.aim : null };
}

export function withoutOne(working: Working, chip: Cents): Working {
  const last = working.takings.findLastIndex((run) => run.chip === chip);
  const fewer = working.takings.map((run, at) => (at === last ? { chip, count: run.count - 1 } : run));
  return withTakings(
    working,
    fewer.filter(({ count }) => count > 0),
  );
}

/** Puts back what was last taken. */
export function undone(working: Working): Working {
  const { takings, taken } = working;
  if (takings.length > 0 || !taken) return withTakings(working, takings.slice(0, -1));
  return { ...working, taken: taken.chips.length > 1 ? { ...taken, chips: taken.chips.slice(0, -1) } : null };
}
