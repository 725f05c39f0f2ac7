import { chipSetOf, STACK_SIZE, stackFor, stackValue, type ChipSet, type ChipStack } from '../../../../engine/chips';
import { restacked } from '../../../../engine/chip-stacks';
import type { Cents } from '../../../../engine/money';
import type { House } from '../../procedure/house';
import { shiftSettingsOf } from '../../procedure/shift-settings';
import { ANSWER_MS, book, changeJob, markDone, type JobHandlers } from './job';
import { duty, markCauselessCall, say, slip, type Duty } from './judge';
import type { Job, ShiftState } from './state';
import { bringOutDuty, checkEqual, checkProved, proveDuty } from './piles';
import { checkMayPlay, concernDuty, heldOutDuty } from './players';

// A player buys chips with cash.

/** The chip that most bets at this table are made of. */
export function bettingChip(set: ChipSet, minBet: Cents): Cents {
  return set.findLast(({ value }) => value <= Math.max(minBet, 500) && value % 100 === 0)?.value ?? 100;
}

/** Up to half of the sum in chips to bet with, and the rest in the next colours. Any other mix is right too. */
export function usualBuyIn(house: House, sum: Cents): ChipStack {
  const set = chipSetOf(house);
  const chip = bettingChip(set, house.limits.min);
  const small = Array<Cents>(Math.min(STACK_SIZE, Math.floor(sum / 2 / chip / 10) * 10)).fill(chip);
  const rest = sum - stackValue(small);
  const modest = stackFor(
    rest,
    set.filter(({ value }) => value <= chip * 5),
  );
  return restacked([...small, ...(modest.length <= STACK_SIZE ? modest : stackFor(rest, set))]);
}

function needsApproval(state: ShiftState, job: Job): boolean {
  const { approveFrom } = shiftSettingsOf(state.house);
  return approveFrom !== null && job.due >= approveFrom;
}

function needsCall(state: ShiftState, job: Job): boolean {
  return (
    !job.done.includes('called') && (job.due >= shiftSettingsOf(state.house).callFrom || needsApproval(state, job))
  );
}

function sideToShow(state: ShiftState, { cash, done }: Job): 'heap' | 'faces' | null {
  if (cash?.lying === 'heap') return 'heap';
  return shiftSettingsOf(state.house).bothSides && !done.includes('faces') ? 'faces' : null;
}

export function buyInDuty(state: ShiftState, job: Job): Duty | null {
  if (!job.cash) return null;
  if (job.done.includes('handed')) return duty(state, 'drop-cash', [{ type: 'drop-cash' }]);
  const side = sideToShow(state, job);
  return (
    concernDuty(state, job) ??
    heldOutDuty(state, job) ??
    (side && duty(state, 'spread-cash', [{ type: 'spread-cash' }], { case: side })) ??
    (needsCall(state, job)
      ? duty(state, 'call-change', [{ type: 'call-change', sum: job.due }], { sum: job.due })
      : null) ??
    (job.answerAt === null ? null : duty(state, 'await-answer', [{ type: 'wait' }])) ??
    bringOutDuty(state, job, { usual: usualBuyIn(state.house, job.due), accepts: () => true }) ??
    proveDuty(state, job, 'outgoing') ??
    duty(state, 'hand-over', [{ type: 'hand-over' }])
  );
}

/** False when the floor stops the chips from going to the player. */
export function checkBuyIn(state: ShiftState, job: Job): boolean {
  if (!job.cash || !checkMayPlay(state, job)) return false;
  const side = sideToShow(state, job);
  if (side) return slip(state, 'cash-not-shown', { case: side });
  if (needsCall(state, job)) {
    if (needsApproval(state, job)) return slip(state, 'silence', { case: 'change' }, { then: 'stopped' });
    slip(state, 'silence', { case: 'change' });
    markDone(state, 'called');
  }
  if (job.answerAt !== null) return slip(state, 'no-approval');
  return checkEqual(state, job) && checkProved(state, job, 'outgoing');
}

export function callChange(state: ShiftState, sum: Cents): void {
  const { job } = state.shift;
  say(state, 'dealer', 'change', { sum });
  if (!job?.cash) return markCauselessCall(state);
  if (!checkMayPlay(state, job)) return;
  if (sum !== job.due) return void slip(state, 'wrong-amount', { sum, due: job.due, cost: sum - job.due });
  if (job.done.includes('called')) return;
  markDone(state, 'called');
  if (job.done.includes('overstated') && job.place !== null) say(state, job.place, 'myMistake');
  if (needsApproval(state, job)) changeJob(state, { answerAt: state.clock + ANSWER_MS });
}

export const cashHandlers = {
  'spread-cash'(state, job) {
    if (!job.cash || job.heldOut || !checkMayPlay(state, job)) return;
    const lying = job.cash.lying === 'backs' ? 'faces' : 'backs';
    changeJob(state, { cash: { ...job.cash, lying } });
    markDone(state, lying);
  },
  'drop-cash'(state, job) {
    if (!job.cash || job.heldOut || !checkMayPlay(state, job)) return;
    if (!job.done.includes('handed')) return slip(state, 'cash-dropped-first', { atStake: job.due });
    book(state, 'drop', job.due);
    changeJob(state, { cash: null });
  },
} satisfies JobHandlers;
