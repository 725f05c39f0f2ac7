import type { Action, Game } from '../../../../engine/game';
import type { GameProcedure } from '../../../../engine/game-definition';
import type { Duty as AnyDuty } from '../../../../engine/judge';
import { memoizeLast } from '../../../../engine/memoize';
import { actionSchemaOf } from '../../../../engine/procedure';
import * as v from 'valibot';
import type { House } from '../../procedure/house';
import { speak } from '../../procedure/phase';
import { paiGow, procedure, type PaiGowMove } from '../../procedure/phases';
import type { Scenario } from '../../procedure/scenario';
import { copyState, type PaiGowState } from '../../procedure/state';
import { chipsToColourUp } from './guests';
import { book, changeJob, giveGuest, markDone } from './job';
import { betweenDuty, callFloor, JOB_HANDLERS, jobDuty, leaveUndone } from './jobs';
import { callChange } from './buy-in';
import { announceExchange, offerColourUp, sendToCage } from './exchange';
import { askIdentity, distressedPlace, report } from './players';
import { askPush, isTip } from './tips';
import { duty, markCauselessCall, say, slip } from './judge';
import { SHIFT_MOVES, type ShiftMove, type ShiftMoveOf } from './moves';
import { finishRound, passTime, startShift } from './progress';
import { checkDealerBetSettled, collectEarly, dealerBetDuty, interruptRound, settleDealerBet } from './rounds';
import { guestAt, isShift, type Job, type ShiftState } from './state';

// A shift wraps the rounds of Pai Gow. With no shift in the scenario, this game is Pai Gow itself.

export type AnyMove = PaiGowMove | ShiftMove;

export function isShiftMove(move: AnyMove): move is ShiftMove {
  return Object.hasOwn(SHIFT_MOVES, move.type);
}

function announce(state: ShiftState, { call }: ShiftMoveOf<'announce'>): void {
  const { job, dealerBet } = state.shift;
  say(state, 'dealer', call);
  if (call === 'toke' && (dealerBet || (job && isTip(job)))) markDone(state, 'toke');
  else if (call === 'introduce' && state.shift.relief) markDone(state, 'introduced');
  else if (call === 'toke' || call === 'introduce') markCauselessCall(state);
  else announceExchange(state, call);
}

function tell(state: ShiftState, { place, words }: ShiftMoveOf<'tell'>): void {
  const guest = guestAt(state, place);
  if (!guest) return;
  const isTheirs = state.shift.job?.place === place;
  say(state, 'dealer', words);
  if (words === 'ask-tip') slip(state, 'solicited', {}, { episode: 'tip' });
  else if (words === 'counsel') slip(state, 'counselled', {}, { episode: 'distressed' });
  else if (words === 'ask-id') askIdentity(state, place);
  else if (words === 'ask-push') askPush(state, place);
  else if (words === 'cage') sendToCage(state, place);
  else if (words === 'offer-colour-up') offerColourUp(state, place, chipsToColourUp(state, guest));
  else if (words === 'thanks' && isTheirs) markDone(state, 'thanks');
  else if (words === 'on-the-felt' && isTheirs) changeJob(state, { heldOut: false });
}

function handleInRound(state: ShiftState, move: ShiftMove): void {
  if (move.type === 'leave') slip(state, 'left-mid-round', {}, { episode: 'relief' });
  else if (move.type === 'take-dealer-bet') settleDealerBet(state, 'take', 0);
  else if (move.type === 'pay-dealer-bet') settleDealerBet(state, 'pay', move.sum);
  else if (move.type === 'box-tip') collectEarly(state, 'box');
  else if (move.type === 'keep-tip') collectEarly(state, 'pocket');
}

function handle(state: ShiftState, move: ShiftMove): void {
  const { job, inRound } = state.shift;
  if (move.type === 'announce') announce(state, move);
  else if (move.type === 'tell') tell(state, move);
  else if (move.type === 'report') report(state, move.place);
  else if (move.type === 'call-change') callChange(state, move.sum);
  else if (inRound) handleInRound(state, move);
  // A dealer who walks away is not going to tell the floor, so the wait for that ends.
  else if (move.type === 'leave' && distressedPlace(state) !== null) state.shift.nextAt = state.clock;
  else if (job) {
    const handler = JOB_HANDLERS[move.type] as ((state: ShiftState, job: Job, move: ShiftMove) => void) | undefined;
    handler?.(state, job, move);
  }
}

function isFloorCall(move: AnyMove | undefined): boolean {
  return move?.type === 'call' && move.call === 'floor';
}

/** Makes a move in the round in hand. What the rack wins or loses by it comes from that seat's own chips. */
function stepRound(state: ShiftState, move: PaiGowMove): void {
  const { slips, said, actions } = state;
  const after = paiGow.step(state, { ...move, at: state.clock });
  if (after.complete && !checkDealerBetSettled(state)) return;
  const place = 'place' in move ? move.place : null;
  const gain = state.rack - after.rack;
  if (gain !== 0) giveGuest(state, state.places[place ?? 0]?.player?.owner ?? place, gain);
  Object.assign(state, after, {
    actions,
    complete: false,
    slips: [...slips, ...after.slips],
    said: [...said, ...after.said],
  });
  if (!after.complete) return interruptRound(state);
  keepRack(state);
  finishRound(state);
}

/** A round has its own count of the rack, and of what the floor brought for it. */
function keepRack(state: ShiftState): void {
  const { shift, chips } = state;
  if (!chips) return;
  if (shift.inRound) shift.tubes = chips.tubes;
  if (chips.brought > 0) book(state, 'fills', chips.brought);
  if (chips.brought > 0 || chips.tubes !== shift.tubes) state.chips = { ...chips, tubes: shift.tubes, brought: 0 };
}

/** Lets time pass, in a round or between rounds. */
function wake(state: ShiftState): void {
  if (!state.shift.inRound) passTime(state);
  if (state.shift.inRound) stepRound(state, { type: 'wait' });
}

function makeMove(state: ShiftState, move: AnyMove): void {
  const { job, inRound } = state.shift;
  if (isShiftMove(move)) return handle(state, move);
  const toReport = isFloorCall(move) ? distressedPlace(state) : null;
  // The copy is because a round remembers what is due by the state's identity, and this one is still to change.
  if (toReport !== null && !(inRound && isFloorCall(paiGow.due({ ...state })[0]))) return report(state, toReport);
  if (inRound) return stepRound(state, move);
  if (move.type === 'call') speak(state, 'dealer', move.call);
  if (job) (isFloorCall(move) ? callFloor : leaveUndone)(state, job);
}

function stepShift(before: ShiftState, action: Action<AnyMove>): ShiftState {
  const state = Object.assign(copyState(before), { shift: { ...before.shift } });
  if (!state.complete) {
    state.clock = Math.max(state.clock, action.at);
    const isRoundMove = before.shift.inRound && !isShiftMove(action);
    if (!isRoundMove || action.type === 'wait') wake(state);
    if (action.type !== 'wait' && !state.complete) makeMove(state, action);
    if (!state.shift.inRound && !state.complete) wake(state);
    keepRack(state);
  }
  state.actions += 1;
  return state;
}

const dutyOf = memoizeLast((state: ShiftState): AnyDuty<AnyMove> => {
  const { job, inRound } = state.shift;
  if (state.complete) return duty(state, 'shift-over', []);
  const place = distressedPlace(state);
  if (place !== null)
    return duty(state, 'report-player', [{ type: 'report', place }], { case: 'distressed', place }, 'distressed');
  if (inRound) return dealerBetDuty(state) ?? { moves: paiGow.due(state), advice: paiGow.advise(state) };
  return (job && jobDuty(state, job)) ?? betweenDuty(state);
});

export const shiftGame: Game<House, Scenario, PaiGowState, AnyMove> = {
  ...paiGow,
  start: (house, scenario, seed) =>
    scenario.shift ? startShift(house, scenario, scenario.shift, seed) : paiGow.start(house, scenario, seed),
  step(state, action) {
    if (isShift(state)) return stepShift(state, action);
    // A round by itself has no cash, papers or tips to handle.
    return paiGow.step(state, isShiftMove(action) ? { type: 'wait', at: action.at } : action);
  },
  due: (state) => (isShift(state) ? dutyOf(state).moves : paiGow.due(state)),
  advise: (state) => (isShift(state) ? dutyOf(state).advice : paiGow.advise(state)),
};

const shiftActionSchema = actionSchemaOf<ShiftMove>(Object.entries(SHIFT_MOVES));

function hasShiftType(input: unknown): boolean {
  return typeof input === 'object' && input !== null && 'type' in input && isShiftMove(input as AnyMove);
}

export const shiftProcedure: GameProcedure<House, Scenario, PaiGowState, AnyMove> = {
  ...procedure,
  game: shiftGame,
  actionSchema: v.lazy((input) => (hasShiftType(input) ? shiftActionSchema : procedure.actionSchema)),
  takeOverPoints: {
    stepAt(state) {
      if (!isShift(state) || state.shift.inRound) return procedure.takeOverPoints.stepAt(state);
      return state.shift.job ? null : 'between';
    },
    lapAt: (state) => procedure.takeOverPoints.lapAt(state) + (isShift(state) ? state.shift.part * LAPS_IN_A_ROUND : 0),
  },
};

/** More void deals than any round has. */
const LAPS_IN_A_ROUND = 1000;
