import { restacked, withoutChips } from '../../../../engine/chip-stacks';
import { chipSetOf, stackValue, type ChipStack } from '../../../../engine/chips';
import type { Cents } from '../../../../engine/money';
import { changeJob, colourFact, pileOf, pileValue, toRack, type JobHandlers } from './job';
import { duty, slip, type Duty } from './judge';
import { MOST_CHIPS_OUT } from './moves';
import type { Job, JobKind, ShiftState } from './state';

// Chips on the felt between rounds: bringing them out, proving them and racking them.

const BRINGS_OUT: readonly JobKind[] = ['buy-in', 'cheque-change', 'colour-up', 'foreign', 'credit'];

/** Whether chips can be taken from the rack in this job. */
function canBringOut({ kind, done }: Job): boolean {
  return BRINGS_OUT.includes(kind) && !done.includes('handed');
}

/** The largest chips that make a sum, among those that the rack has and that `allowed` lets through. */
function fromRack(state: ShiftState, sum: Cents, allowed: (chip: Cents) => boolean): ChipStack | null {
  const chips: Cents[] = [];
  let left = sum;
  for (const { value } of chipSetOf(state.house).toReversed()) {
    const count = allowed(value) ? Math.min(Math.floor(left / value), state.shift.tubes[value] ?? 0) : 0;
    chips.push(...Array<Cents>(count).fill(value));
    left -= count * value;
  }
  return left === 0 ? chips : null;
}

export interface ChipsWanted {
  /** The chips that a dealer would bring out. */
  readonly usual: ChipStack;
  /** Whether other chips of the same value will do. */
  readonly accepts: (chips: ChipStack) => boolean;
}

/** What is still to do to the outgoing pile before it can be proved. */
export function bringOutDuty(state: ShiftState, job: Job, { usual, accepts }: ChipsWanted): Duty | null {
  const out = job.outgoing?.chips ?? [];
  const short = job.due - stackValue(out);
  if (short === 0 && accepts(out)) return null;
  const largest = Math.max(...usual);
  const rest = withoutChips(usual, out) ?? (short > 0 ? fromRack(state, short, (chip) => chip <= largest) : null);
  const [chip] = rest ?? [];
  if (!rest || chip === undefined || out.length + rest.length > MOST_CHIPS_OUT || !accepts([...out, ...rest]))
    return duty(state, 'put-back', [{ type: 'put-back' }]);
  const count = rest.filter((each) => each === chip).length;
  const facts = { case: job.kind, sum: job.due, number: count, ...colourFact(state, chip) };
  return duty(state, 'bring-out', [{ type: 'bring-out', chip, count }], facts);
}

export function proveDuty(state: ShiftState, job: Job, pile: 'incoming' | 'outgoing'): Duty | null {
  return job[pile]?.proved === false ? duty(state, 'prove-chips', [{ type: 'prove', pile }], { case: pile }) : null;
}

export function rackDuty(state: ShiftState, { incoming }: Job): Duty | null {
  const chips = [...new Set(incoming?.chips)];
  if (chips[0] === undefined) return null;
  const moves = chips.map((chip) => ({ type: 'rack', chip, tube: chip }) as const);
  return duty(state, 'rack-chips', moves, colourFact(state, chips[0]));
}

export function checkProved(state: ShiftState, job: Job, pile: 'incoming' | 'outgoing'): boolean {
  return job[pile]?.proved !== false || slip(state, 'unproved', { case: pile }, { of: pile });
}

/** False when the floor stops chips that are not worth what came in. */
export function checkEqual(state: ShiftState, job: Job): boolean {
  const sum = pileValue(job.outgoing);
  return sum === job.due || slip(state, 'unequal', { case: job.kind, sum, due: job.due, cost: sum - job.due });
}

/** Puts the incoming chips of one value away, unless the tube is another colour's. */
export function rackIncoming(state: ShiftState, { incoming }: Job, chip: Cents, tube: Cents): void {
  if (!incoming) return;
  if (tube !== chip) return void slip(state, 'mixed-tube', colourFact(state, chip));
  toRack(
    state,
    incoming.chips.filter((each) => each === chip),
  );
  const chips = incoming.chips.filter((each) => each !== chip);
  changeJob(state, { incoming: chips.length > 0 ? { ...incoming, chips } : null });
}

export function putBack(state: ShiftState, { outgoing }: Job, only?: Cents): void {
  const back = (outgoing?.chips ?? []).filter((chip) => only === undefined || chip === only);
  if (back.length === 0) return;
  toRack(state, back);
  changeJob(state, { outgoing: pileOf(withoutChips(outgoing?.chips ?? [], back) ?? []) });
}

export function prove(state: ShiftState, job: Job, which: 'incoming' | 'outgoing'): void {
  const pile = job[which];
  if (pile) changeJob(state, { [which]: { ...pile, proved: true } });
}

export const pileHandlers = {
  'bring-out'(state, job, { chip, count }) {
    const out = job.outgoing?.chips ?? [];
    if (!canBringOut(job) || count > (state.shift.tubes[chip] ?? 0) || out.length + count > MOST_CHIPS_OUT) return;
    const chips = Array<Cents>(count).fill(chip);
    toRack(state, chips, -1);
    changeJob(state, { outgoing: pileOf(restacked([...out, ...chips])) });
  },
  'put-back': (state, job, { chip }) => putBack(state, job, chip),
} satisfies JobHandlers;
