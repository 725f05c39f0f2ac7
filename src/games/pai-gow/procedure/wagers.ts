import type { ChipStack } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';
import { settleChips } from './chip-moves';
import type { BetResult } from './results';
import { isSideSettled, putSideWager, sideWager } from './side-bets';
import { DEALER, type PaiGowState, type Wager } from './state';

/** The chips of a bet. Envy has none, so it goes by the seat's main bet. */
export function wagerAt(state: PaiGowState, place: number, wager: BetResult['wager']): Wager | null {
  const player = state.places[place]?.player ?? null;
  if (wager !== 'main' && wager !== 'envy') return sideWager(player, wager);
  return place === DEALER ? (state.bank?.houseBet ?? null) : player;
}

export function isSettled(state: PaiGowState, { place, wager }: BetResult): boolean {
  return wager === 'main' ? Boolean(wagerAt(state, place, wager)?.result) : isSideSettled(state, { place, wager });
}

/** The bank pays a main bet's whole win: from the pool while it lasts. Commission, and side bets, are the house's. */
function fund(state: PaiGowState, { wager, win }: BetResult, sum: Cents): void {
  const bank = wager === 'main' ? state.bank : null;
  state.rack -= sum;
  if (!bank) return;
  const fromPool = Math.min(bank.pool, win);
  bank.pool -= fromPool;
  bank.paidIn += win - fromPool;
  state.rack += win;
}

/**
 * Moves the chips for a result. `sum` is what a winner is handed: their net win, or all of it with commission owing.
 */
export function moveChips(state: PaiGowState, result: BetResult, sum: Cents, chips?: ChipStack): void {
  settleChips(state, result, sum, chips);
  const { place, wager, due, bet } = result;
  const player = state.places[place]?.player;
  if (due === 'pay') fund(state, result, sum);
  else if (due === 'take') state.rack += bet;
  else if (due === 'pool' && state.bank) state.bank.pool += bet;

  const lost = due === 'take' || due === 'pool';
  const after: Wager = {
    bet: lost ? 0 : bet,
    paid: due === 'pay' ? sum : 0,
    result: lost ? 'taken' : due === 'pay' ? 'paid' : 'tied',
  };
  if (!player && state.bank) state.bank.houseBet = after;
  else if (player && wager === 'envy') player.envyPaid = after.paid;
  else if (player && wager !== 'main' && wager !== 'envy')
    // A progressive's stake is in the rack, and its light stays on.
    putSideWager(player, wager, sideWager(player, wager)?.lit ? { ...after, bet: 0, lit: true } : after);
  else if (player) Object.assign(player, after, { owes: after.paid - (result.win - result.commission) });
}
