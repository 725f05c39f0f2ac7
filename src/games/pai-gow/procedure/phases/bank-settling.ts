import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { isFoul } from '../../rules/ranking';
import { commissionOn } from '../../rules/settling';
import { toHolder } from './clearing';
import { commissionOf } from '../house';
import { commissionFacts } from '../house-facts';
import { duty, slip, speak, wasMarked, wasMissettled, type Duty } from '../judge';
import { results } from '../results';
import { onlyMissettledLeft } from './settle-order';
import { bankersSeat, DEALER, type Bank, type PaiGowState } from '../state';
import { isSettled } from '../wagers';

const SMALLEST_CHIP = 25;

export function bankerFoulShowing(state: PaiGowState): boolean {
  const hand = bankersSeat(state)?.hand;
  return Boolean(hand?.open && hand.setting && isFoul(hand.setting.high, hand.setting.low, state.house.wheel));
}

/** The banker's cards go back to the dealer, to be set the house way. */
export function resetBankersHand(state: PaiGowState): void {
  const hand = bankersSeat(state)?.hand;
  if (hand) hand.setting = null;
  state.showing = null;
}

/** False when the floor stops the dealer for settling before the banker's hand is open and soundly set. */
export function checkBankerOpen(state: PaiGowState): boolean {
  const hand = bankersSeat(state)?.hand;
  if (!hand) return true;
  if (bankerFoulShowing(state)) slip(state, 'banker-foul');
  else if (!hand.open || !hand.setting) {
    const follows = wasMarked(state, 'house-way', state.bank?.place);
    slip(state, 'banker-first', { case: hand.open ? 'unset' : 'unopened' }, { follows });
  } else return true;
  return false;
}

function checkHouseSettled(state: PaiGowState): boolean {
  if (!checkBankerOpen(state)) return false;
  const follows = wasMissettled(state, { place: DEALER, wager: 'main' });
  if (!state.bank?.houseBet?.result) slip(state, 'banker-first', { case: 'house' }, { follows });
  return Boolean(state.bank?.houseBet?.result);
}

export function moveBankersHand(state: PaiGowState): void {
  const { bank } = state;
  if (!bank || bank.handMoved || !state.places[bank.place]?.hand || !checkHouseSettled(state)) return;
  toHolder(state, DEALER);
  bank.handMoved = true;
  state.showing = null;
}

/** False when the floor stops the dealer for going to a player before the banker. */
export function checkBankFirst(state: PaiGowState): boolean {
  if (!state.bank || state.bank.handMoved) return true;
  if (!checkHouseSettled(state)) return false;
  slip(state, 'bank-hand-left');
  moveBankersHand(state);
  return true;
}

/** The banker's own part of the net. An odd chip in a shared bank goes to the house. */
export function bankersShare({ pool, paidIn, shared }: Bank): Cents {
  return shared ? Math.floor((pool - paidIn) / 2 / SMALLEST_CHIP) * SMALLEST_CHIP : pool - paidIn;
}

function commissionOwed(state: PaiGowState, bank: Bank): Cents {
  return commissionOn(Math.max(0, bankersShare(bank)), commissionOf(state.house)) - bank.commission;
}

function netFacts(state: PaiGowState, bank: Bank): Facts {
  const { pool, paidIn, place } = bank;
  return {
    place,
    pool,
    paidIn,
    net: bankersShare(bank),
    commission: commissionOwed(state, bank),
    ...commissionFacts(state.house),
  };
}

function checkAllSettled(state: PaiGowState): boolean {
  const unsettled =
    state.places[DEALER]?.hand?.open === false || results(state).some((result) => !isSettled(state, result));
  if (unsettled)
    slip(state, 'wrong-pay', { case: 'netEarly' }, { of: 'net-early', follows: onlyMissettledLeft(state) });
  return !unsettled;
}

export function collectFromBanker(state: PaiGowState, bank: Bank, sum: Cents): void {
  if (!checkAllSettled(state)) return;
  const owed = commissionOwed(state, bank);
  if (sum !== owed) {
    const facts = { ...netFacts(state, bank), case: owed > 0 ? 'net' : 'netUnowed', sum, cost: owed - sum };
    return slip(state, 'wrong-pay', facts, { of: bank.place, step: 'bank-net' });
  }
  bank.commission += sum;
  state.rack += sum;
}

/** False when the floor stops the dealer for closing the bank without its commission. */
function checkBankersCommission(state: PaiGowState, bank: Bank): boolean {
  const cost = commissionOwed(state, bank);
  if (cost === 0) return true;
  slip(state, 'wrong-pay', { ...netFacts(state, bank), case: 'netMissed', cost }, { of: bank.place, step: 'bank-net' });
  return false;
}

export function clearPool(state: PaiGowState): void {
  const { bank } = state;
  if (!bank || bank.cleared || !checkAllSettled(state) || !checkBankersCommission(state, bank)) return;
  const net = bankersShare(bank);
  state.rack += bank.pool - bank.paidIn - net;
  bank.cleared = true;
  speak(state, 'dealer', 'bankNet', { case: net > 0 ? 'won' : net < 0 ? 'lost' : 'even', sum: Math.abs(net) });
}

/** False when the floor stops the gather. With no chips in the pool there is nothing to pass, and it closes itself. */
export function checkPoolCleared(state: PaiGowState): boolean {
  const { bank } = state;
  if (!bank || bank.cleared) return true;
  if (bank.pool === 0) clearPool(state);
  else if (checkBankersCommission(state, bank)) {
    slip(state, 'wrong-result', { case: 'pool', atStake: bank.pool }, { of: 'pool', step: 'bank-net' });
  }
  return bank.cleared;
}

/** Up to the point where the house's bet can be settled, and just after it. */
export function bankersHandDuty(state: PaiGowState): Duty | null {
  const { bank } = state;
  if (!bank || bank.handMoved) return null;
  if (!state.places[bank.place]?.hand?.open)
    return duty('bank-hand', 'open-banker', [{ type: 'open', place: bank.place }]);
  if (bankerFoulShowing(state)) return duty('bank-hand', 'banker-foul', [{ type: 'call', call: 'floor' }]);
  return bank.houseBet?.result ? duty('bank-hand', 'move-bank', [{ type: 'move-bank' }]) : null;
}

export function bankNetDuty(state: PaiGowState): Duty | null {
  const { bank } = state;
  if (!bank || bank.cleared) return null;
  const sum = commissionOwed(state, bank);
  const facts = { ...netFacts(state, bank), ...(bank.shared && { case: 'shared' }) };
  if (sum > 0) return duty('bank-net', 'bank-commission', [{ type: 'commission', place: bank.place, sum }], facts);
  const passing = { place: bank.place, ...(bank.commission === 0 && { case: 'free' }) };
  return bank.pool > 0 ? duty('bank-net', 'clear-pool', [{ type: 'clear-pool' }], passing) : null;
}
