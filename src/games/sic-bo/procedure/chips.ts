import { exchangeChips, usualRack } from '../../../engine/chip-rack';
import { colourForColour, mixedStack, outOfOrder } from '../../../engine/chip-stacks';
import { chipSetOf, type ChipStack } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';
import { shuffled, stream } from '../../../engine/random';
import { spotsOf } from '../rules/bets';
import { limitOf } from '../rules/pay-table';
import type { House } from './house';
import type { Bet, SicBoState, TableChips } from './state';

// The real chips on the table. A bet's stack follows from the seed and its sum, so no plan has to hold it.

/** A taller stack would hide the spot behind it. */
const LOW_STACK = 5;

export function startingChips(house: House): TableChips {
  const largestLimit = Math.max(...spotsOf(house).map((spot) => limitOf(house.pays, spot)));
  return { ...usualRack(chipSetOf(house), largestLimit), pays: {}, restacked: [], called: [], mayConvert: [] };
}

export function noteChips(state: SicBoState, more: Partial<TableChips>): void {
  if (state.chips) state.chips = { ...state.chips, ...more };
}

/** Chips go into the tubes, and others come out. */
export function rackChips(state: SicBoState, incoming: ChipStack, outgoing: ChipStack): void {
  if (state.chips) noteChips(state, exchangeChips(state.chips, incoming, outgoing));
}

/** At most two bets are stacked carelessly, so that restacking never slows a round much. */
function isCareless({ seed, plan, dome }: SicBoState, bet: Bet): boolean {
  if (dome.throw === 'old') return false;
  const random = stream(seed, 'chip-order');
  return shuffled(random, plan.bets)
    .slice(0, 2)
    .some(({ spot, sum, offered }) => random() < 0.6 && spot === bet.spot && sum === bet.sum && offered === sum);
}

/** The chips of a bet as they lie now. A bet that is moved keeps its chips. */
export function betStack(state: SicBoState, bet: Bet): ChipStack {
  const stack = mixedStack(
    stream(state.seed, 'chips', bet.player, bet.sum),
    bet.sum,
    chipSetOf(state.house),
    LOW_STACK,
  );
  return isCareless(state, bet) && !state.chips?.restacked.includes(bet.spot) ? outOfOrder(stack) : stack;
}

/** The chips that lie beside a bet as its pay. */
export function payStack(state: SicBoState, { spot, paid }: Bet): ChipStack {
  return (paid > 0 && state.chips?.pays[spot]) || [];
}

/** The chips in which a dealer would pay a sum on a bet. A `pay` that lists none is made in these. */
export function usualPay(state: SicBoState, bet: Bet, sum: Cents): ChipStack {
  return colourForColour(betStack(state, bet), sum, chipSetOf(state.house));
}
