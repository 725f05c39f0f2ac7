import { bankersHandDuty, bankNetDuty } from './bank-settling';
import type { DutyId } from './duties';
import { foldDuty } from './folds';
import { duty, type Duty } from './judge';
import type { PaiGowMove } from './moves';
import { isDragon } from './players';
import { resultFacts, results, type Result } from './results';
import { jobsLeft, settlingOrder, type Job } from './settle-order';
import { owing } from './settling';
import type { PaiGowState } from './state';

function settleMoves({ due, place, wager, win, commission }: Result): PaiGowMove[] {
  const bet = wager === 'main' ? {} : { bet: wager };
  if (due !== 'pay') return [{ type: due, place, ...bet }];
  return [...new Set([win - commission, win])].map((sum) => ({ type: 'pay', place, sum, ...bet }));
}

/** Which way of settling fits this bet and this game. */
function dutyFor(state: PaiGowState, { wager, reason }: Result): DutyId {
  if (wager !== 'main') return wager;
  if (reason === 'fold') return 'take-fold';
  if (state.bank && reason !== state.house.variant) return 'settle-banked';
  return state.house.variant === 'standard' ? 'settle' : 'settle-free';
}

/** Why this is the seat to turn to. A winner who has just been shown, and is left unpaid, needs a word of its own. */
function turnOf(state: PaiGowState, { kind, result: { place } }: Job, jobs: readonly Job[]): string {
  if (isDragon(state, place)) return 'dragon';
  const order = settlingOrder(state);
  const waiting = ({ result }: Job): boolean =>
    result.place === state.showing && result.wager === 'main' && result.due === 'pay';
  if (kind === 'open' && order === 'losers-first' && jobs.some(waiting)) return 'waits';
  return state.bank ? 'banked' : order;
}

function jobDuty(state: PaiGowState, job: Job, jobs: readonly Job[]): Duty {
  const { kind, result } = job;
  const { place, wager, due } = result;
  const hidden = wager !== 'envy' && !state.places[place]?.hand?.folded && state.showing !== place;
  if (kind === 'open' || hidden) {
    return duty('settle', kind === 'open' ? 'open-seat' : 'back-to-seat', [{ type: 'open', place }], {
      case: turnOf(state, job, jobs),
      place,
    });
  }
  const facts = Object.assign(resultFacts(state, result), { case: due, variant: state.house.variant });
  return duty(wager === 'main' ? 'settle' : 'side-bets', dutyFor(state, result), settleMoves(result), facts);
}

function houseBetDuty(state: PaiGowState): Duty | null {
  const [house] = state.bank && !state.bank.houseBet?.result ? results(state) : [];
  if (!house) return null;
  const { variant } = state.house;
  const facts = { ...resultFacts(state, house), case: house.due, variant };
  return duty('bank-hand', house.reason === variant ? 'settle-free' : 'settle-house', settleMoves(house), facts);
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
