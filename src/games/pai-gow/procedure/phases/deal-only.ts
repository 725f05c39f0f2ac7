import { checkLateBet, wrongBet } from './bets';
import { checkCupAway, cupIsAway } from './clearing';
import { wasMarked } from '../judge';
import type { PaiGowMove } from '../moves';
import { PLACES, type PaiGowState } from '../state';
import { goOnFromStub } from './stub';

/** Whether a move says that the dealer takes the deal to be over. In the deal only, it ends the round. */
export function closesDealOnly(state: PaiGowState, move: PaiGowMove): boolean {
  if (state.scenario.extent !== 'deal' || state.delivered < PLACES) return false;
  return move.type === 'gather' || (move.type === 'open' && move.place === 0);
}

export function endDealOnly(state: PaiGowState, move: PaiGowMove): void {
  if (state.scenario.extent !== 'deal' || state.delivered < PLACES) return;
  const byHand = state.scenario.shuffle === 'hand';
  if (closesDealOnly(state, move) || move.type === (byHand ? 'put-away' : 'discard')) {
    if (!goOnFromStub(state)) return;
    checkCupAway(state);
    checkLateBet(state);
  }
  state.complete = state.memory.stubDone && !wrongBet(state) && (cupIsAway(state) || wasMarked(state, 'cup-not-away'));
}
