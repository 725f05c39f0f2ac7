import { addChips, chipSetOf, stackValue, type ChipStack } from '../../../../engine/chips';
import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import type { ShiftMove, ShiftMoveOf } from './moves';
import type { Guest, Job, JobKind, Ledger, Pile, ShiftState } from './state';

// What each kind of job is written with.

/** Handlers for some of the moves that need a job in hand. */
export type JobHandlers = {
  readonly [Type in ShiftMove['type']]?: (state: ShiftState, job: Job, move: ShiftMoveOf<Type>) => unknown;
};

/** How long the floor takes to answer, and a guard or a dealer to come or go. */
export const ANSWER_MS = 1500;

export function newJob(kind: JobKind, details: Partial<Job> = {}): Job {
  return {
    kind,
    place: null,
    heldOut: false,
    cash: null,
    incoming: null,
    outgoing: null,
    papers: [],
    deck: null,
    counted: [],
    identity: null,
    floor: false,
    security: false,
    done: [],
    due: 0,
    answerAt: null,
    ...details,
  };
}

export function changeJob({ shift }: ShiftState, changes: Partial<Job>): void {
  shift.job &&= { ...shift.job, ...changes };
}

export function markDone(state: ShiftState, step: string): void {
  const { done = [] } = state.shift.job ?? {};
  if (!done.includes(step)) changeJob(state, { done: [...done, step] });
}

export function book({ shift }: ShiftState, account: keyof Ledger, sum: Cents): void {
  shift.ledger = { ...shift.ledger, [account]: shift.ledger[account] + sum };
}

export function changeGuest(
  { shift }: ShiftState,
  place: number | null,
  change: (guest: Guest) => Partial<Guest>,
): void {
  shift.guests = shift.guests.map((guest) => (guest.place === place ? { ...guest, ...change(guest) } : guest));
}

export function giveGuest(state: ShiftState, place: number | null, sum: Cents): void {
  changeGuest(state, place, ({ chips }) => ({ chips: chips + sum }));
}

export function toRack({ shift }: ShiftState, chips: ChipStack, times: number = 1): void {
  shift.tubes = addChips(shift.tubes, chips, times);
}

/** A pile of these chips, or null for none. One chip needs no proving. */
export function pileOf(chips: ChipStack): Pile | null {
  return chips.length > 0 ? { chips, proved: chips.length === 1 } : null;
}

export function pileValue(pile: Pile | null): Cents {
  return stackValue(pile?.chips ?? []);
}

export function colourFact(state: ShiftState, chip: Cents): Facts {
  return { chip, colour: chipSetOf(state.house).find(({ value }) => value === chip)?.colour ?? '' };
}
