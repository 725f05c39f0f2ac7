import { closeBetting } from './bets';
import { checkNoMoreBets } from './dice';
import { duty, type Duty } from './judge';
import { checkShuffle, dealBegun } from './shuffle';
import type { PaiGowState } from './state';

export function load(state: PaiGowState): void {
  if (state.scenario.shuffle !== 'machine' || dealBegun(state) || !closeBetting(state)) return;
  checkShuffle(state);
  state.deck.at = 'machine';
}

export function press(state: PaiGowState): void {
  if (state.deck.at !== 'machine' || state.machine.number !== null) return;
  checkNoMoreBets(state);
  state.machine.number = state.plan.machineNumber;
  state.machine.packet = true;
}

export function machineDuty(state: PaiGowState): Duty | null {
  if (state.scenario.shuffle !== 'machine' || state.machine.number !== null) return null;
  if (state.deck.at !== 'machine') return duty('load', 'load', [{ type: 'load' }]);
  if (!state.memory.noMoreBets) return duty('load', 'machineNoMoreBets', [{ type: 'call', call: 'no-more-bets' }]);
  return duty('load', 'press', [{ type: 'press' }]);
}
