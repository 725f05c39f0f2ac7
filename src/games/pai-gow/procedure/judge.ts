import { judgeFor, type Duty as AnyDuty } from '../../../engine/judge';
import type { Fact, Facts } from '../../../engine/phrase';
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
export const { slip, speak } = judge;

/** The words take their `place` and `slot` from the move that is due, so that they cannot name another. */
export function duty(step: Step, id: DutyId, moves: PaiGowMove[], facts: Facts = {}): Duty {
  const { place, slot }: { readonly type?: string; readonly place?: number; readonly slot?: number } = moves[0] ?? {};
  const named: Record<string, Fact> = { ...facts };
  if (place !== undefined) named.place = place;
  if (slot !== undefined) named.slot = slot;
  return judge.duty(step, id, moves, named);
}

export function wasMarked(state: PaiGowState, id: MarkId): boolean {
  return state.memory.marked.includes(id);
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
