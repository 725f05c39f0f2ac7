import { needless, slip } from '../judge';
import { DEALER, type PaiGowState } from '../state';

export function callNoMoreBets(state: PaiGowState): void {
  if (state.places[DEALER]?.hand?.open) needless(state, { case: 'no-more-bets' });
  state.memory.noMoreBets = true;
}

/** The call may come at any time before the number shows, and once in a deal is enough. */
export function checkNoMoreBets(state: PaiGowState): void {
  if (!state.memory.noMoreBets) slip(state, 'call-missed', { case: state.scenario.shuffle }, { of: 'bets' });
  state.memory.noMoreBets = true;
}
