import { judgeFor, type Duty as AnyDuty } from '../../../engine/judge';
import type { Facts } from '../../../engine/phrase';
import { DUTIES, type DutyId } from './duties';
import { MARKS, type MarkId, type Step } from './marks';
import type { PaiGowMove } from './moves';
import type { PaiGowState } from './state';

export type Duty = AnyDuty<PaiGowMove>;

const judge = judgeFor<PaiGowState, PaiGowMove, MarkId, Step, DutyId>(
  'paiGow',
  MARKS,
  DUTIES,
  (state) => state.delivered,
);
export const { slip, wasMarked, speak } = judge;

/** The words take their `place` and `slot` from the move that is due, so that they cannot name another. */
export function duty(step: Step, id: DutyId, moves: PaiGowMove[], facts: Facts = {}): Duty {
  const [move] = moves;
  const place = move && 'place' in move && { place: move.place };
  const slot = move && 'slot' in move && { slot: move.slot };
  return judge.duty(step, id, moves, place || slot ? Object.assign({}, facts, place, slot) : facts);
}

interface Bet {
  readonly place: number;
  readonly wager: string;
}

/** Tells the slips at one bet from those at another. */
export function betKey({ place, wager }: Bet): string | number {
  return wager === 'main' ? place : `${wager}:${place}`;
}

/** The dealer's try at a bet was stopped and marked, which is why it still lies there. */
export function wasMissettled(state: PaiGowState, bet: Bet): boolean {
  const of = betKey(bet);
  return wasMarked(state, 'wrong-result', of) || wasMarked(state, 'wrong-pay', of);
}

/** A call with no cause. */
export function needless(state: PaiGowState, facts: Facts): void {
  judge.slipAgain(state, 'needless-call', facts);
}

/** True the first time that it is asked about an incident in a deal, so that each happens once. */
export function firstTime(state: PaiGowState, incident: string): boolean {
  if (state.memory.happened.includes(incident)) return false;
  state.memory.happened = [...state.memory.happened, incident];
  return true;
}
