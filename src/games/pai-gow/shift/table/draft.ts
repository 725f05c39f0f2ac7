import * as v from 'valibot';
import type { PaiGowState } from '../../procedure/state';
import { readDraft, type Draft } from '../../table/draft';
import { isShift, PAPER_IDS, type Job, type Paper, type PaperId } from '../procedure/state';

export const MOST_DIGITS = 5;

/** What the trainee has in hand between rounds, and has not confirmed. */
export interface Desk {
  /** The job that it belongs to. */
  readonly part: number;
  /** The paper that they have picked up to read. */
  readonly paper: PaperId | null;
  /** The dollars that they have typed for the call of "Change", or null while its keys are put away. */
  readonly amount: string | null;
}

export type ShiftDraft = Draft & { readonly desk?: Desk };

const savedSchema = v.object({
  desk: v.object({
    part: v.number(),
    paper: v.nullable(v.picklist(PAPER_IDS)),
    amount: v.nullable(v.pipe(v.string(), v.regex(/^\d*$/), v.maxLength(MOST_DIGITS))),
  }),
});

/** `saved` is unchecked, and may be anything. */
export function readShiftDraft(saved: unknown, state: PaiGowState): ShiftDraft {
  const draft = readDraft(saved, state);
  if (!isShift(state) || !state.shift.job) return draft;
  const read = v.safeParse(savedSchema, saved);
  return read.success && read.output.desk.part === state.shift.part ? { ...draft, desk: read.output.desk } : draft;
}

/** The paper that lies in the middle at full size: the one picked up, or else the newest slip. */
export function paperInFront({ papers }: Job, { desk }: ShiftDraft): Paper | undefined {
  return papers.find(({ id }) => id === desk?.paper) ?? papers.find(({ id }) => id === 'corrected') ?? papers[0];
}
