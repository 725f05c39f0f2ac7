import * as v from 'valibot';
import { chipSetOf } from '../../../engine/chips';
import { integerSchema } from '../../../engine/integer-schema';
import type { Cents } from '../../../engine/money';
import { NO_WORK, readWorking, type Working } from '../../../felt/chips/working';
import { betAt, type SicBoState } from '../procedure/state';
import { spotsOf } from '../rules/bets';
import { SIZES, type Size } from '../rules/spots';
import { PAD_KINDS, type PadKind } from './layout/pad';

export interface Pad {
  readonly kind: PadKind;
  /** The number of actions when the pad was opened. The next action closes it. */
  readonly at: number;
  readonly faces: readonly number[];
  readonly total: number | null;
  readonly size: Size | null;
}

/** What the trainee has laid out but not confirmed. Nothing here is judged. */
export interface Draft {
  /** The round that it belongs to. */
  readonly of: string;
  /** What each step has added to the pay being built. */
  readonly pay: readonly Cents[];
  /** The bet that chips were dragged to. */
  readonly aim: string | null;
  readonly pad: Pad | null;
  /** The spots pointed out as winners. */
  readonly picked: readonly string[];
  /** The spot whose name, odds and limit are showing. */
  readonly asked: string | null;
  /** With real chips, those that are out of the rack. */
  readonly working: Working;
}

export const DICE = 3;
/** Above the largest pay that a house can set. */
export const MOST_PAY: Cents = 1e12;

const schema: v.GenericSchema<unknown, Omit<Draft, 'working'> & { working?: unknown }> = v.object({
  of: v.string(),
  pay: v.array(integerSchema(1, MOST_PAY)),
  aim: v.nullable(v.string()),
  pad: v.nullable(
    v.object({
      kind: v.picklist(PAD_KINDS),
      at: v.number(),
      faces: v.pipe(v.array(integerSchema(1, 6)), v.maxLength(DICE)),
      total: v.nullable(integerSchema(3, 18)),
      size: v.nullable(v.picklist(SIZES)),
    }),
  ),
  picked: v.array(v.string()),
  asked: v.nullable(v.string()),
  working: v.optional(v.unknown()),
});

export function readDraft(saved: unknown, state: SicBoState): Draft {
  const of = `${state.seed}/${state.house.layout}/${state.scenario.extent}`;
  const read = v.safeParse(schema, saved);
  if (!read.success || read.output.of !== of || state.complete)
    return { of, pay: [], aim: null, pad: null, picked: [], asked: null, working: NO_WORK };
  const { pay, aim, pad, picked, asked } = read.output;
  const working = state.chips ? readWorking(read.output.working, chipSetOf(state.house)) : NO_WORK;
  const spots = spotsOf(state.house).map(({ id }) => id);
  return {
    of,
    pay,
    aim: aim !== null && pay.length > 0 && betAt(state, aim)?.paid === 0 ? aim : null,
    pad: pad?.at === state.actions ? pad : null,
    picked: spots.filter((spot) => picked.includes(spot)),
    asked: spots.find((spot) => spot === asked) ?? null,
    working: working.aim === null || betAt(state, working.aim)?.paid === 0 ? working : { ...working, aim: null },
  };
}

export function sumOf({ pay }: Draft): Cents {
  return pay.reduce((sum, step) => sum + step, 0);
}

export function emptyPad(kind: PadKind, state: SicBoState): Pad {
  return { kind, at: state.actions, faces: [], total: null, size: null };
}
