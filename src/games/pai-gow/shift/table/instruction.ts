import type { Advice } from '../../../../engine/game';
import { instructionFor, type Instruction } from '../../../../engine/instruction';
import type { PaiGowState } from '../../procedure/state';
import { instructionOf } from '../../table/instruction';
import { isShiftMove, shiftGame, type AnyMove } from '../procedure';
import { SHIFT_DUTIES } from '../procedure/judge';
import type { ShiftMove } from '../procedure/moves';
import { isShift, type ShiftState } from '../procedure/state';
import { paperInFront, readShiftDraft } from './draft';

/**
 * The thing that a move is made with and, if it is carried, where it goes. Besides things, there are the areas `rack`,
 * `way-out` and `front-<place>`.
 */
export function routeOf({ shift }: ShiftState, move: ShiftMove): [thing?: string, to?: string] {
  const place = shift.job?.place ?? null;
  const incoming = shift.inRound ? 'dealer-bet' : `incoming-${shift.job?.incoming?.chips[0]}`;
  switch (move.type) {
    case 'clear-hands':
      return ['hands'];
    case 'announce':
      return [];
    case 'call-change':
      return ['change'];
    case 'tell':
    case 'report':
      return [`player-${move.place}`];
    case 'take-from-hand':
      return ['held', 'desk'];
    case 'spread-cash':
      return ['cash'];
    case 'drop-cash':
      return ['cash', 'slot'];
    case 'pay-cash':
      return ['slot', `front-${place}`];
    case 'bring-out':
    case 'count-tube':
      return [`chip-${move.chip}`];
    case 'put-back':
      return ['outgoing', move.chip === undefined ? 'rack-edge' : `chip-${move.chip}`];
    case 'prove':
      return [move.pile === 'outgoing' ? move.pile : incoming];
    case 'hand-over':
      return ['outgoing', place === null ? 'guard' : `${move.intoHand ? 'player' : 'front'}-${place}`];
    case 'give-back':
      return [incoming, `front-${place}`];
    case 'rack':
      return [`incoming-${move.chip}`, `chip-${move.tube}`];
    case 'tap-tip':
    case 'take-dealer-bet':
      return [incoming, 'rack'];
    case 'box-tip':
      return [incoming, 'tip-box'];
    case 'keep-tip':
      return [incoming, 'hands'];
    case 'pay-dealer-bet':
      return ['rack', 'dealer-bet'];
    case 'sign':
      return ['pen', `paper-${move.paper}`];
    case 'file':
      return [`paper-${move.paper}`, { box: 'slot', rack: 'rack', security: 'guard' }[move.to]];
    case 'spread-deck':
    case 'wash-deck':
    case 'stack-deck':
      return ['new-deck'];
    case 'bag-deck':
      return ['new-deck', 'bag'];
    case 'leave':
      return shift.inRound ? ['relief', 'desk'] : ['hands', 'way-out'];
    case 'tap-shoulder':
      return ['relief'];
    case 'check-limits':
      return ['sign'];
  }
}

/** Where the trainee has to find out whether something is wrong, the light is the same either way. */
function thingsNamed(state: ShiftState, draft: unknown, move: AnyMove, { id }: Advice): (string | undefined)[] {
  const { job } = state.shift;
  const read = readShiftDraft(draft, state);
  if (id === 'check-deck') return ['new-deck'];
  if (id === 'check-paper' && job) return [`paper-${paperInFront(job, { ...read, desk: undefined })?.id}`];
  if (move.type === 'call-change') return ['cash', typeof read.desk?.amount === 'string' ? 'key-call' : 'change'];
  return isShiftMove(move) ? routeOf(state, move) : [];
}

export function isBetweenRounds(state: PaiGowState): boolean {
  return isShift(state) && !state.shift.inRound;
}

/** Whether what is due is the round's own, which Pai Gow's table lights and shows. */
export function isRoundDuty(state: ShiftState): boolean {
  return state.shift.inRound && !Object.hasOwn(SHIFT_DUTIES, shiftGame.advise(state).id);
}

export function shiftInstructionOf(state: PaiGowState, draft: unknown): Instruction<AnyMove> {
  if (!isShift(state) || isRoundDuty(state)) return instructionOf(state, draft);
  return instructionFor(shiftGame, state, (move, advice) =>
    thingsNamed(state, draft, move, advice).filter((id) => id !== undefined),
  );
}
