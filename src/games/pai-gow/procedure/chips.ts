import { exchangeChips, usualRack } from '../../../engine/chip-rack';
import { colourForColour, mixedStack, outOfOrder, takeWithChange } from '../../../engine/chip-stacks';
import { chipSetOf, stackFor, type ChipCounts, type ChipSet, type ChipStack } from '../../../engine/chips';
import { memoizeByValue } from '../../../engine/memoize';
import type { Cents } from '../../../engine/money';
import { shuffled, stream } from '../../../engine/random';
import { commissionOn } from '../rules/commission';
import { commissionOf } from './house';
import { plannedAt, stakeOf } from './players';
import { cardsOut } from './progress';
import { sideWager, type SideBet } from './side-bets';
import { DEALER, SEATS, type PaiGowState, type TableChips } from './state';

// The real chips on the table. A bet's stack follows from the seed and its sum, so no plan has to hold it.

type Stake = SideBet | 'main';

/** A round as it starts, with a rack if it has real chips. A shift brings its own tubes. */
export function withChips(state: PaiGowState, tubes?: ChipCounts): PaiGowState {
  if (!state.scenario.chips && !tubes) return state;
  const rack = tubes ? { tubes, brought: 0 } : usualRack(chipSetOf(state.house), state.house.limits.max);
  return { ...state, chips: { ...rack, pays: {}, pool: [], restacked: [], called: [], mayConvert: [] } };
}

export function noteChips(state: PaiGowState, more: Partial<TableChips>): void {
  if (state.chips) state.chips = { ...state.chips, ...more };
}

/** Chips go into the tubes, and others come out. */
export function rackChips(state: PaiGowState, incoming: ChipStack, outgoing: ChipStack = []): void {
  if (state.chips) noteChips(state, exchangeChips(state.chips, incoming, outgoing));
}

/** At most two seats stack a bet carelessly, so that restacking never slows a round much. */
const isCareless = memoizeByValue(SEATS.length, (seed: string, place: number): boolean => {
  const random = stream(seed, 'chip-order');
  return shuffled(random, SEATS)
    .slice(0, 2)
    .some((seat) => random() < 0.7 && seat === place);
});

/** A table asks for the chips of every bet several times after each move. */
const seededStack = memoizeByValue(32, (seed: string, place: number, wager: string, sum: Cents, set: ChipSet) =>
  mixedStack(stream(seed, 'chips', place, wager, sum), sum, set),
);

function stackOf(state: PaiGowState, place: number, wager: Stake | 'rail', sum: Cents): ChipStack {
  return seededStack(state.seed, place, wager, sum, chipSetOf(state.house));
}

function mainStack(state: PaiGowState, place: number, bet: Cents): ChipStack {
  const stake = stakeOf(state, place);
  // Chips that are added late go on top of the bet.
  if (stake > 0 && bet > stake && cardsOut(state))
    return [...mainStack(state, place, stake), ...stackFor(bet - stake, chipSetOf(state.house))];
  const stack = stackOf(state, place, 'main', bet);
  const asFirstBet = bet === stake && bet === plannedAt(state, place)?.offered;
  return asFirstBet && !state.chips?.restacked.includes(place) && isCareless(state.seed, place)
    ? outOfOrder(stack)
    : stack;
}

/** The chips of a bet as they lie now, or as they would lie if it were for `sum`. Place 0 has the house's bet. */
export function betStack(state: PaiGowState, place: number, wager: Stake = 'main', sum?: Cents): ChipStack {
  if (wager === 'envy') return [];
  if (place === DEALER) return stackFor(sum ?? state.bank?.houseBet?.bet ?? 0, chipSetOf(state.house));
  const player = state.places[place]?.player;
  if (wager === 'main') return mainStack(state, place, sum ?? player?.bet ?? 0);
  return stackOf(state, place, wager, sum ?? sideWager(player, wager)?.bet ?? 0);
}

export function payKey(place: number, wager: Stake): string {
  return `${wager}:${place}`;
}

/** The chips that lie beside a bet as its pay. */
export function payStack(state: PaiGowState, place: number, wager: Stake = 'main'): ChipStack {
  return state.chips?.pays[payKey(place, wager)] ?? [];
}

/** The chips in which a dealer would pay a sum on a bet. A `pay` that lists none is made in these. */
export function usualPay(state: PaiGowState, place: number, wager: Stake, sum: Cents): ChipStack {
  return colourForColour(betStack(state, place, wager), sum, chipSetOf(state.house));
}

/** The chips that a player shows on the rail in asking to bank. */
export function railStack(state: PaiGowState, place: number): ChipStack {
  return stackOf(state, place, 'rail', state.places[place]?.player?.chips ?? 0);
}

/** Whether a player puts the commission beside the bet. Some do where the house allows it, and all where it insists. */
export function prepays(state: PaiGowState, place: number): boolean {
  const ways = state.house.commissionWays;
  if (!state.chips || !ways?.includes('prepaid') || state.plan.banker !== null || !plannedAt(state, place))
    return false;
  return ways.length === 1 || stream(state.seed, 'prepay', place)() < 1 / 3;
}

/** The commission that lies beside a bet. It goes back to the player unless the bet is paid in full. */
export function prepaidStack(state: PaiGowState, place: number): ChipStack {
  const player = state.places[place]?.player;
  if (!player || (player.result && !player.owes) || !prepays(state, place)) return [];
  const bet = cardsOut(state) ? stakeOf(state, place) : player.bet;
  return stackFor(commissionOn(bet, commissionOf(state.house)), chipSetOf(state.house));
}

/** What a commission comes from: the prepaid chips, a full pay, or the banker's pool. */
export function commissionSource(state: PaiGowState, place: number): ChipStack {
  if (place === state.bank?.place) return state.chips?.pool ?? [];
  const prepaid = prepaidStack(state, place);
  return prepaid.length > 0 ? prepaid : payStack(state, place);
}

/** The chips that a dealer would take for a commission, and their change. A `commission` that lists none uses these. */
export function usualCommission(state: PaiGowState, place: number, sum: Cents): ReturnType<typeof takeWithChange> {
  return takeWithChange(commissionSource(state, place), sum, chipSetOf(state.house));
}
