import { chipSetOf, stackFor, type ChipStack } from '../../../../engine/chips';
import { shiftSettingsOf } from '../../procedure/shift-settings';
import { ANSWER_MS, book, changeGuest, changeJob, giveGuest, markDone, pileOf, pileValue } from './job';
import { duty, markCauselessCall, say, slip, type Duty } from './judge';
import type { Announcement } from './moves';
import type { Job, JobKind, ShiftState } from './state';
import { bringOutDuty, checkEqual, checkProved, proveDuty, rackDuty, type ChipsWanted } from './piles';
import { heldOutDuty } from './players';

// Chips for chips: a cheque change and a colour-up. And chips that the table must not take: foreign ones, and for cash.

const CALL_FOR: Readonly<Partial<Record<JobKind, Announcement>>> = {
  'cheque-change': 'cheque-change',
  'colour-up': 'colour-in',
  foreign: 'foreign',
};

export function chipsWanted(state: ShiftState, { kind, incoming, due }: Job): ChipsWanted {
  const came = incoming?.chips ?? [];
  const set = chipSetOf(state.house);
  if (kind === 'colour-up') return { usual: stackFor(due, set), accepts: (chips) => chips.length < came.length };
  const smaller = set.filter(({ value }) => value < Math.max(...came));
  return { usual: stackFor(due, smaller), accepts: (chips) => chips.length > came.length };
}

function awaitsFloor(state: ShiftState, { kind }: Job): boolean {
  return kind === 'foreign' || (kind === 'colour-up' && shiftSettingsOf(state.house).approveColourUp);
}

function callDuty(state: ShiftState, job: Job): Duty | null {
  const call = CALL_FOR[job.kind];
  if (call && !job.done.includes('called'))
    return duty(state, 'announce', [{ type: 'announce', call }], { case: call });
  return job.answerAt === null ? null : duty(state, 'await-answer', [{ type: 'wait' }]);
}

export function exchangeDuty(state: ShiftState, job: Job): Duty | null {
  if (job.done.includes('handed')) return rackDuty(state, job);
  if (!job.incoming && job.place !== null)
    return duty(state, 'offer-colour-up', [{ type: 'tell', place: job.place, words: 'offer-colour-up' }]);
  return (
    heldOutDuty(state, job) ??
    callDuty(state, job) ??
    proveDuty(state, job, 'incoming') ??
    bringOutDuty(state, job, chipsWanted(state, job)) ??
    proveDuty(state, job, 'outgoing') ??
    duty(state, 'hand-over', [{ type: 'hand-over' }])
  );
}

export function foreignDuty(state: ShiftState, job: Job): Duty | null {
  if (!job.incoming) return null;
  return heldOutDuty(state, job) ?? callDuty(state, job) ?? duty(state, 'give-back', [{ type: 'give-back' }]);
}

export function cashOutDuty(state: ShiftState, { place, done }: Job): Duty | null {
  if (place === null || done.includes('cage')) return null;
  return duty(state, 'send-to-cage', [{ type: 'tell', place, words: 'cage' }]);
}

/** A call with the wrong words still brings the floor's eye to the table, so it counts as made. */
export function announceExchange(state: ShiftState, call: Announcement): void {
  const { job } = state.shift;
  const due = job?.incoming && CALL_FOR[job.kind];
  if (!job || !due) return markCauselessCall(state);
  if (call !== due) slip(state, 'wrong-call', { case: due });
  if (job.done.includes('called')) return;
  markDone(state, 'called');
  if (awaitsFloor(state, job)) changeJob(state, { answerAt: state.clock + ANSWER_MS });
}

/** False when the floor stops the dealer for touching a colour-up that it has not approved. */
export function checkApproved(state: ShiftState, job: Job): boolean {
  if (job.kind !== 'colour-up' || !awaitsFloor(state, job)) return true;
  if (!job.done.includes('called')) return slip(state, 'silence', { case: 'colour-in' }, { then: 'stopped' });
  return job.answerAt === null || slip(state, 'no-approval');
}

/** False when the floor stops the chips from going to the player. */
export function checkExchange(state: ShiftState, job: Job): boolean {
  if (!job.incoming || !checkApproved(state, job)) return false;
  if (!job.done.includes('called')) slip(state, 'silence', { case: CALL_FOR[job.kind] ?? '' });
  markDone(state, 'called');
  if (!checkProved(state, job, 'incoming') || !checkEqual(state, job)) return false;
  if (!chipsWanted(state, job).accepts(job.outgoing?.chips ?? []))
    return slip(state, 'wrong-colours', { case: job.kind });
  return checkProved(state, job, 'outgoing');
}

/** `chips` are those that the player would bring in. */
export function offerColourUp(state: ShiftState, place: number, chips: ChipStack): void {
  const { job } = state.shift;
  if (job?.kind !== 'colour-up' || job.place !== place || job.incoming || job.done.includes('handed'))
    return say(state, place, 'noThanks');
  say(state, place, 'yesPlease');
  giveGuest(state, place, -job.due);
  changeJob(state, { incoming: pileOf(chips), heldOut: job.done.includes('by-hand') });
}

export function giveBack(state: ShiftState, job: Job): void {
  if (!job.incoming || (job.kind !== 'foreign' && job.kind !== 'cash-out')) return;
  if (job.kind === 'cash-out') giveGuest(state, job.place, pileValue(job.incoming));
  else {
    if (!job.done.includes('called')) slip(state, 'silence', { case: 'foreign' });
    book(state, 'arrived', -pileValue(job.incoming));
  }
  changeJob(state, { incoming: null, heldOut: false });
}

export function sendToCage(state: ShiftState, place: number): void {
  const { job } = state.shift;
  if (job?.place !== place) return;
  giveBack(state, job);
  if (job.kind !== 'cash-out') return;
  say(state, place, 'toTheCage');
  changeGuest(state, place, () => ({ leaving: true }));
  markDone(state, 'cage');
}
