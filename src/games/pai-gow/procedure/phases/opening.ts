import { checkBank } from './banking';
import { checkBetsDown, checkLimits } from './bets';
import { checkEnvyButtons } from './envy-buttons';
import type { PaiGowState } from '../state';
import { finishBetting } from '../time';

/** The first card closes the betting. False when the floor stops the deal for something that had to come first. */
export function closeBetting(state: PaiGowState): boolean {
  checkBetsDown(state);
  for (const planned of state.plan.players) finishBetting(state, planned, planned.stake);
  return checkLimits(state) && checkBank(state) && checkEnvyButtons(state);
}
