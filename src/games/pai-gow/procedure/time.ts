import type { PaiGowState } from './state';

/** Moves the table's clock on, so that players finish betting and setting, and notes when the next of them will. */
export function passTime(state: PaiGowState, to: number): void {
  state.clock = Math.max(state.clock, to);
  state.wakeAt = null;
  if (state.complete) return;
  const finished = (at: number): boolean => {
    if (at > state.clock) state.wakeAt = Math.min(state.wakeAt ?? at, at);
    return at <= state.clock;
  };
  const { deliveredAt } = state.memory;
  for (const { place, offered, betsIn, setsIn } of state.plan.players) {
    const { player, hand } = state.places[place] ?? {};
    if (player?.betting && finished(betsIn)) {
      player.betting = false;
      player.bet = offered;
    }
    if (hand && !hand.setting && deliveredAt !== null && finished(deliveredAt + setsIn)) {
      hand.setting = state.plan.settings[place] ?? null;
    }
  }
}
