import { isPaidByFloor, makesSum, restacked, withoutChips, type Placing } from '../../../engine/chip-stacks';
import { chipSetOf, stackFor, stackValue, type ChipStack } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';
import {
  betStack,
  commissionSource,
  noteChips,
  payKey,
  prepaidStack,
  rackChips,
  usualCommission,
  usualPay,
} from './chips';
import type { BetResult } from './results';
import type { PaiGowState } from './state';

// Where the real chips go. Each function runs before the sums move, and does nothing in a round with labels.

/** What a `pay` or a `commission` may say about its chips. `change` comes from the rack, and counts against `chips`. */
export interface Handling {
  readonly chips?: ChipStack | undefined;
  readonly change?: ChipStack | undefined;
  readonly placed?: Placing | undefined;
}

/** Whether the chips that a move lists are the house's, and make its sum. If not, the move is impossible. */
export function addsUp(state: PaiGowState, sum: Cents, { chips, change = [] }: Handling): boolean {
  if (!state.chips || (!chips && change.length === 0)) return true;
  return makesSum(chipSetOf(state.house), sum, chips ?? [], change);
}

/** The pool pays what it can and the banker the rest. The rack makes their change. */
function payFromPool(state: PaiGowState, win: Cents, pay: ChipStack): void {
  const pool = state.chips?.pool ?? [];
  const set = chipSetOf(state.house);
  const over = stackValue(pool) - win;
  const left = stackFor(Math.max(0, over), set);
  rackChips(state, [...pool, ...stackFor(Math.max(0, -over), set)], [...pay, ...left]);
  noteChips(state, { pool: left });
}

export function settleChips(state: PaiGowState, result: BetResult, sum: Cents, given?: ChipStack): void {
  const { chips } = state;
  if (!chips) return;
  const { place, wager, due, win } = result;
  if (due === 'take') rackChips(state, betStack(state, place, wager));
  else if (due === 'pool') noteChips(state, { pool: restacked([...chips.pool, ...betStack(state, place)]) });
  if (due !== 'pay') return;
  const fromPool = state.bank && wager === 'main';
  if (!given && !fromPool && isPaidByFloor(sum, chipSetOf(state.house)))
    return noteChips(state, { brought: chips.brought + sum });
  const pay = restacked(given ?? usualPay(state, place, wager, sum));
  if (fromPool) payFromPool(state, win, pay);
  else rackChips(state, [], pay);
  noteChips(state, { pays: { ...chips.pays, [payKey(place, wager)]: pay } });
}

/** If the listed chips are not in the stack that the commission comes from, they only count out its sum. */
export function collectChips(state: PaiGowState, place: number, sum: Cents, given: Handling): void {
  if (!state.chips) return;
  const source = commissionSource(state, place);
  const { chips, change = [] } =
    given.chips && withoutChips(source, given.chips)
      ? { chips: given.chips, change: given.change }
      : usualCommission(state, place, sum);
  const left = restacked([...(withoutChips(source, chips) ?? source), ...change]);
  if (place === state.bank?.place) noteChips(state, { pool: left });
  else if (prepaidStack(state, place).length === 0)
    noteChips(state, { pays: { ...state.chips.pays, [payKey(place, 'main')]: left } });
  rackChips(state, chips, change);
}

/** The pool goes to the banker. In a shared bank, the rack takes or gives the house's part. */
export function clearPoolChips(state: PaiGowState, housePart: Cents): void {
  if (!state.chips) return;
  const part = stackFor(Math.abs(housePart), chipSetOf(state.house));
  rackChips(state, housePart > 0 ? part : [], housePart > 0 ? [] : part);
  noteChips(state, { pool: [] });
}
