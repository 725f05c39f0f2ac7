import { changeJob, giveGuest, markDone, pileValue, type JobHandlers } from './job';
import { duty, say, slip, type Duty } from './judge';
import type { Job, JobKind, ShiftState } from './state';
import { buyInDuty, cashHandlers, checkBuyIn } from './buy-in';
import { deckDuty, deckHandlers, replaceDeck, sealDuty } from './deck';
import { cashOutDuty, checkApproved, checkExchange, exchangeDuty, foreignDuty, giveBack } from './exchange';
import { correctPaper, countDuty, fileDuty, isSigned, paperHandlers, sign, signDuty } from './papers';
import { pileHandlers, prove, rackIncoming } from './piles';
import { placeToReport, report, takeFromHand } from './players';
import { handsDuty, leaveDuty, reliefHandlers, returnDuty, stepAway } from './relief';
import { isTip, tipDuty, tipHandlers } from './tips';
import { checkTransfer, creditDuty, fillDuty, returnCredit, sendCredit } from './transfers';

// What is due in each job, and the moves that mean different things in different jobs.

function inventoryDuty(state: ShiftState, job: Job): Duty | null {
  return countDuty(state, job) ?? signDuty(state, job) ?? fileDuty(state, job);
}

function closingWork(state: ShiftState, job: Job): Duty | null {
  return inventoryDuty(state, job) ?? sealDuty(state, job);
}

const DUE: Readonly<Record<JobKind, (state: ShiftState, job: Job) => Duty | null>> = {
  opening: (state, job) => handsDuty(state, job, 'arriving') ?? inventoryDuty(state, job),
  deck: deckDuty,
  'buy-in': buyInDuty,
  'cheque-change': exchangeDuty,
  'colour-up': exchangeDuty,
  foreign: foreignDuty,
  'cash-out': cashOutDuty,
  tip: tipDuty,
  'dealer-bet': tipDuty,
  fill: fillDuty,
  credit: creditDuty,
  relief: leaveDuty,
  return: returnDuty,
  'box-change': inventoryDuty,
  closing: (state, job) => closingWork(state, job) ?? leaveDuty(state, job),
};

/** Null when the job is finished. */
export function jobDuty(state: ShiftState, job: Job): Duty | null {
  return DUE[job.kind](state, job);
}

export function betweenDuty(state: ShiftState): Duty {
  return duty(state, 'between', [{ type: 'wait' }]);
}

/** The moment of `answerAt` has come. */
export function answer(state: ShiftState, job: Job): void {
  changeJob(state, { answerAt: null });
  markDone(state, 'answered');
  if (job.kind === 'credit') return returnCredit(state, job);
  if (job.kind === 'return') return void (state.shift.relief = null);
  changeJob(state, { floor: true });
  say(state, 'floor', job.kind === 'foreign' ? 'noForeign' : 'goAhead');
}

/** The dealer turns to something else, such as the next round, with the job unfinished. */
export function leaveUndone(state: ShiftState, job: Job): void {
  if (job.kind === 'tip') slip(state, 'tip-kept', { case: 'left', atStake: pileValue(job.incoming) });
  else slip(state, 'left-undone');
}

/** Short cash, foreign chips and a request for cash are fair reasons to call, though the dealer can deal with them. */
export function callFloor(state: ShiftState, job: Job): void {
  const place = placeToReport(state);
  if (place !== null) return report(state, place);
  if (correctPaper(state, job) || replaceDeck(state, job)) return;
  const fair = job.done.includes('overstated') || job.kind === 'foreign' || job.kind === 'cash-out';
  say(state, 'floor', fair ? 'carryOn' : 'nothingWrong');
  if (!fair) slip(state, 'false-alarm');
}

function handOver(state: ShiftState, job: Job, intoHand: boolean): void {
  if (!job.outgoing) return;
  if (job.kind === 'credit') return sendCredit(state, job);
  if (job.kind === 'foreign') return void slip(state, 'foreign-taken', { atStake: pileValue(job.incoming) });
  if (job.heldOut && job.kind !== 'buy-in') return;
  if (!(job.kind === 'buy-in' ? checkBuyIn : checkExchange)(state, job)) return;
  if (intoHand) slip(state, 'hand-to-hand', { case: 'gave' }, { of: 'gave' });
  giveGuest(state, job.place, job.due);
  changeJob(state, { outgoing: null });
  markDone(state, 'handed');
}

/** False when the floor stops the incoming chips from going into the rack. */
function checkMayRack(state: ShiftState, job: Job): boolean {
  const atStake = pileValue(job.incoming);
  if (isTip(job)) return slip(state, 'tip-kept', { case: 'rack', atStake });
  if (job.kind === 'foreign') return slip(state, 'foreign-taken', { atStake });
  if (job.kind === 'cash-out') return slip(state, 'cashed-chips', { atStake });
  const verified = job.kind === 'fill' ? isSigned(job) : job.done.includes('handed');
  return verified || slip(state, 'racked-early', { case: job.kind, atStake });
}

export const JOB_HANDLERS: JobHandlers = {
  ...cashHandlers,
  ...deckHandlers,
  ...paperHandlers,
  ...pileHandlers,
  ...reliefHandlers,
  ...tipHandlers,
  'take-from-hand': takeFromHand,
  'give-back': giveBack,
  'hand-over': (state, job, { intoHand = false }) => handOver(state, job, intoHand),
  'pay-cash': (state, job) => job.place !== null && slip(state, 'cashed-chips', { atStake: pileValue(job.incoming) }),
  sign: (state, job, { paper }) => sign(state, job, paper, () => checkTransfer(state, job)),
  prove(state, job, { pile }) {
    if (pile === 'outgoing' || (job.incoming && !job.heldOut && checkApproved(state, job))) prove(state, job, pile);
  },
  rack(state, job, { chip, tube }) {
    const possible = job.incoming?.chips.includes(chip) && !job.heldOut && tube in state.shift.tubes;
    if (possible && checkMayRack(state, job)) rackIncoming(state, job, chip, tube);
  },
  'clear-hands'(state, job) {
    // Hands that handle chips or cards afterwards have to be cleared again.
    if (job.kind !== 'closing' || !closingWork(state, job)) markDone(state, 'hands');
  },
  leave(state, job) {
    const free = job.kind === 'relief' || (job.kind === 'closing' && !closingWork(state, job));
    if (free) stepAway(state, job);
    else if (job.kind !== 'return') leaveUndone(state, job);
  },
};
