import { placingSchema, stackSchema } from '../../../../engine/chip-stacks';
import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { commissionOn } from '../../rules/commission';
import { addsUp, clearPoolChips, collectChips, type Handling } from '../chip-moves';
import { commissionOf, takesCommission } from '../house';
import { commissionFacts } from '../house-facts';
import {
  BET_MARKS,
  defineMove,
  definePhase,
  judgeOf,
  placeSchema,
  ruleBookLine,
  speak,
  sumSchema,
  type DutyOf,
} from '../phase';
import { mainResults } from '../results';
import { onlyMissettledLeft } from '../settling-order';
import { whenBanked } from '../side-bet-settings';
import { DEALER, type Bank, type PaiGowState } from '../state';
import { isSettled } from '../wagers';
import { checkNotTossed } from './handling';

// When a player banks, the dealer takes commission on their net win, and passes them the pool.

const duties = {
  'bank-commission': { step: 'bank-net', words: 'bankCommission', skill: 'bank-net' },
  'clear-pool': { step: 'bank-net', words: 'clearPool' },
} as const;

const { slip, duty } = judgeOf(BET_MARKS, duties);

const SMALLEST_CHIP = 25;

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
    state.places[DEALER]?.hand?.open === false || mainResults(state).some((result) => !isSettled(state, result));
  if (unsettled)
    slip(state, 'wrong-pay', { case: 'netEarly' }, { of: 'net-early', follows: onlyMissettledLeft(state) });
  return !unsettled;
}

function rackCommission(state: PaiGowState, place: number, sum: Cents, given: Handling): void {
  checkNotTossed(state, { place, wager: 'main' }, given);
  collectChips(state, place, sum, given);
  state.rack += sum;
}

function collectFromBanker(state: PaiGowState, bank: Bank, sum: Cents, given: Handling): void {
  if (!checkAllSettled(state)) return;
  const owed = commissionOwed(state, bank);
  if (sum !== owed) {
    const facts = { ...netFacts(state, bank), case: owed > 0 ? 'net' : 'netUnowed', sum, cost: owed - sum };
    return slip(state, 'wrong-pay', facts, { of: bank.place, step: 'bank-net' });
  }
  rackCommission(state, bank.place, sum, given);
  bank.commission += sum;
}

/** False when the floor stops the dealer for closing the bank without its commission. */
function checkBankersCommission(state: PaiGowState, bank: Bank): boolean {
  const cost = commissionOwed(state, bank);
  if (cost === 0) return true;
  slip(state, 'wrong-pay', { ...netFacts(state, bank), case: 'netMissed', cost }, { of: bank.place, step: 'bank-net' });
  return false;
}

function clearPool(state: PaiGowState): void {
  const { bank } = state;
  if (!bank || bank.cleared || !checkAllSettled(state) || !checkBankersCommission(state, bank)) return;
  const net = bankersShare(bank);
  const housePart = bank.pool - bank.paidIn - net;
  clearPoolChips(state, housePart);
  state.rack += housePart;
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

function collectCommission(state: PaiGowState, place: number, sum: Cents, given: Handling): void {
  const player = state.places[place]?.player;
  if (!player || player.betting || sum === 0 || !addsUp(state, sum, given)) return;
  if (place === state.bank?.place) return collectFromBanker(state, state.bank, sum, given);
  if (sum !== player.owes) {
    const { owes, bet } = player;
    const facts = { place, sum, commission: owes, bet, cost: owes - sum, ...commissionFacts(state.house) };
    return slip(state, 'wrong-pay', { ...facts, case: owes > 0 ? 'commission' : 'unowed' }, { of: place });
  }
  rackCommission(state, place, sum, given);
  player.paid -= sum;
  player.owes = 0;
}

const moves = {
  /**
   * Collect commission from the banker, or from a player who was paid in full. With real chips, it may list the
   * `chips` that are taken and the `change` that goes back, and say how the change was `placed`.
   */
  commission: defineMove(
    { place: placeSchema, sum: sumSchema, chips: stackSchema, change: stackSchema, placed: placingSchema },
    (state, { place, sum, ...given }) => collectCommission(state, place, sum, given),
  ),
  /** Pass the pool to the banker. */
  'clear-pool': defineMove({}, clearPool),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const { bank } = state;
  if (!bank || bank.cleared) return null;
  const sum = commissionOwed(state, bank);
  const facts = { ...netFacts(state, bank), ...(bank.shared && { case: 'shared' }) };
  if (sum > 0) return duty('bank-commission', [{ type: 'commission', place: bank.place, sum }], facts);
  const passing = { place: bank.place, ...(bank.commission === 0 && { case: 'free' }) };
  return bank.pool > 0 ? duty('clear-pool', [{ type: 'clear-pool' }], passing) : null;
}

export const bankNetPhase = definePhase({
  moves,
  marks: {},
  duties,
  due,
  steps: { 'bank-net': { notStarted: ({ bank }) => bank?.commission === 0 } },
  describeBanking: (house) => [
    ...(whenBanked(house) === house
      ? []
      : [ruleBookLine('bank-net', 'bankedGame', commissionFacts(whenBanked(house)))]),
    ruleBookLine(
      'bank-net',
      'bankNet',
      takesCommission(whenBanked(house)) ? { percent: house.commission.percent } : { case: 'free' },
    ),
  ],
});
