import { withoutChips } from '../../../../engine/chip-stacks';
import { ANSWER_MS, book, changeJob, markDone } from './job';
import { duty, say, slip, type Duty } from './judge';
import type { Job, ShiftState } from './state';
import { addSignatures, chipsOn, fileDuty, isSigned, signDuty, slipInHand } from './papers';
import { bringOutDuty, checkEqual, checkProved, proveDuty, rackDuty, type ChipsWanted } from './piles';

// Chips come from the cage in a fill, and go back to it in a credit.

export function fillDuty(state: ShiftState, job: Job): Duty | null {
  return proveDuty(state, job, 'incoming') ?? signDuty(state, job) ?? fileDuty(state, job) ?? rackDuty(state, job);
}

function creditWanted(job: Job): ChipsWanted {
  const usual = chipsOn(slipInHand(job) ?? { lines: [] });
  return { usual, accepts: (chips) => withoutChips(usual, chips)?.length === 0 };
}

export function creditDuty(state: ShiftState, job: Job): Duty | null {
  if (job.answerAt !== null) return duty(state, 'await-answer', [{ type: 'wait' }], { case: 'credit' });
  if (job.done.includes('handed')) return fileDuty(state, job);
  return (
    bringOutDuty(state, job, creditWanted(job)) ??
    proveDuty(state, job, 'outgoing') ??
    signDuty(state, job) ??
    duty(state, 'hand-over', [{ type: 'hand-over' }], { case: 'security' })
  );
}

function checkCreditChips(state: ShiftState, job: Job): boolean {
  if (!checkEqual(state, job)) return false;
  if (!creditWanted(job).accepts(job.outgoing?.chips ?? []))
    return slip(state, 'wrong-colours', { case: 'credit' }, { severity: 'major' });
  return checkProved(state, job, 'outgoing');
}

/** False when the floor stops a signature for chips that have not been counted and proved. */
export function checkTransfer(state: ShiftState, job: Job): boolean {
  if (job.kind === 'fill') return job.incoming?.proved !== false || slip(state, 'signed-uncounted', { case: 'fill' });
  if (job.kind !== 'credit') return true;
  return job.outgoing ? checkCreditChips(state, job) : slip(state, 'signed-uncounted', { case: 'credit' });
}

export function sendCredit(state: ShiftState, job: Job): void {
  if (!isSigned(job)) return void slip(state, 'unsigned', { case: 'chips' });
  if (!checkCreditChips(state, job)) return;
  book(state, 'credits', job.due);
  const papers = job.papers.filter(({ id }) => id !== 'original');
  changeJob(state, { outgoing: null, papers, security: false, answerAt: state.clock + 2 * ANSWER_MS });
  markDone(state, 'handed');
}

/** The guard is back from the cage, with the original that the cashier has signed. */
export function returnCredit(state: ShiftState, { papers }: Job): void {
  const originals = papers.map((copy) => addSignatures({ ...copy, id: 'original' }, 'cashier'));
  changeJob(state, { papers: [...originals, ...papers], security: true });
  say(state, 'floor', 'creditBack');
}
