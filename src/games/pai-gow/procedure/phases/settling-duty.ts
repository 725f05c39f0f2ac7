import type { Facts } from '../../../../engine/phrase';
import { bankersHandDuty, bankNetDuty } from './bank-settling';
import type { DutyId } from '../duties';
import { foldDuty } from './folds';
import { duty, type Duty } from '../judge';
import type { PaiGowMove } from '../moves';
import { isDragon } from '../players';
import { resultFacts, results, type BetResult } from '../results';
import { jobsLeft, settlingOrder, type Job } from './settle-order';
import { owing } from './settling';
import { DEALER, type PaiGowState } from '../state';

function settleMoves({ due, place, wager, win, commission }: BetResult): PaiGowMove[] {
  const bet = wager === 'main' ? {} : { bet: wager };
  if (due !== 'pay') return [{ type: due, place, ...bet }];
  return [...new Set([win - commission, win])].map((sum) => ({ type: 'pay', place, sum, ...bet }));
}

/** Which way of settling fits this bet and this game. */
function dutyFor(state: PaiGowState, { wager, reason }: BetResult): DutyId {
  if (wager !== 'main') return wager;
  if (reason === 'fold') return 'take-fold';
  if (state.bank && reason !== state.house.variant) return 'settle-banked';
  return state.house.variant === 'standard' ? 'settle' : 'settle-free';
}

/** A winner who has just been shown, and is left unpaid, needs a word before the next seat. */
function prefaceOf(state: PaiGowState, jobs: readonly Job[]): Facts {
  const waiting = ({ result }: Job): boolean =>
    result.place === state.showing && result.wager === 'main' && result.due === 'pay';
  return settlingOrder(state) === 'losers-first' && jobs.some(waiting) ? { preface: 'waits' } : {};
}

/** Which of the coach's lines covers this bet. An unusual hand has its own, so that no line leaves out what decides it. */
function caseOf(state: PaiGowState, { place, wager, reason, due }: BetResult): string {
  if (wager !== 'main') return state.places[place]?.hand?.folded ? 'fold' : 'open';
  if (reason === state.house.variant) return place === DEALER ? 'push-house' : 'push-hand';
  if (['foul', 'four-three', 'fold'].includes(reason)) return reason;
  if (reason.includes('copy')) return 'copy';
  if (place === DEALER || settlingOrder(state) === 'in-turn') return 'in-turn';
  return due === 'pay' ? 'winner' : 'losers-first';
}

function settleFacts(state: PaiGowState, result: BetResult): Facts {
  return Object.assign(resultFacts(state, result), {
    case: caseOf(state, result),
    variant: state.house.variant,
    bank: state.bank ? 'banker' : 'dealer',
  });
}

function jobDuty(state: PaiGowState, { kind, result }: Job, jobs: readonly Job[]): Duty {
  const { place, wager, reason, due } = result;
  if (kind === 'open') {
    const turn = isDragon(state, place) ? 'dragon' : settlingOrder(state);
    return duty('settle', 'open-seat', [{ type: 'open', place }], { case: turn, ...prefaceOf(state, jobs) });
  }
  if (wager !== 'envy' && !state.places[place]?.hand?.folded && state.showing !== place) {
    const winner = wager === 'main' && due === 'pay' && settlingOrder(state) === 'losers-first';
    return duty('settle', 'back-to-seat', [{ type: 'open', place }], winner ? { case: 'winner' } : {});
  }
  const facts = Object.assign(settleFacts(state, result), reason === 'fold' && prefaceOf(state, jobs));
  return duty(wager === 'main' ? 'settle' : 'side-bets', dutyFor(state, result), settleMoves(result), facts);
}

function houseBetDuty(state: PaiGowState): Duty | null {
  const [house] = state.bank && !state.bank.houseBet?.result ? results(state) : [];
  if (!house) return null;
  const id = house.reason === state.house.variant ? 'settle-free' : 'settle-house';
  return duty('bank-hand', id, settleMoves(house), settleFacts(state, house));
}

function commissionDuty(state: PaiGowState): Duty | null {
  const owed = owing(state);
  if (!owed) return null;
  const move = { type: 'commission', place: owed.place, sum: owed.commission } as const;
  return duty('settle', 'commission', [move], resultFacts(state, owed));
}

function seatsDuty(state: PaiGowState): Duty | null {
  const jobs = jobsLeft(state);
  // A hand opened out of turn is finished before going back.
  const inTurn = settlingOrder(state) === 'in-turn';
  const job = jobs.find(({ result }) => inTurn && result.wager !== 'envy' && result.place === state.showing) ?? jobs[0];
  return job ? jobDuty(state, job, jobs) : null;
}

export function settlingDuty(state: PaiGowState): Duty {
  return (
    commissionDuty(state) ??
    bankersHandDuty(state) ??
    houseBetDuty(state) ??
    foldDuty(state) ??
    seatsDuty(state) ??
    bankNetDuty(state) ??
    duty('gather', 'gather', [{ type: 'gather' }], state.bank ? { case: 'banker' } : {})
  );
}
