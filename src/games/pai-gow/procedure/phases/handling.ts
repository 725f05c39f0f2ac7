import { highChipIn, isConversion, isInOrder } from '../../../../engine/chip-stacks';
import { chipSetOf, type Chip } from '../../../../engine/chips';
import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import type { Handling } from '../chip-moves';
import type { CommissionWay } from '../chip-settings';
import { betStack, noteChips, prepays } from '../chips';
import { takesCommission } from '../house';
import {
  betKey,
  CALL_MARKS,
  defineMove,
  definePhase,
  judgeOf,
  markNeedlessCall,
  placeSchema,
  speak,
  type DutyOf,
} from '../phase';
import { plannedAt, stakeOf } from '../players';
import { dealBegun } from '../progress';
import type { BetResult } from '../results';
import { DEALER, SEATS, type PaiGowState } from '../state';

// With real chips, the dealer restacks mixed bets and calls high ones before the deal, and puts each pay down properly.

const marks = {
  'not-restacked': { severity: 'minor', then: 'stands', step: 'bets', criterion: null, skill: 'restack' },
  'high-chip-call': { severity: 'minor', then: 'stands', step: 'bets', criterion: null, skill: 'restack' },
  'tossed-chips': { severity: 'minor', then: 'stands', step: 'settle', criterion: null, skill: 'size-in' },
  conversion: { severity: 'minor', then: 'stands', step: 'settle', criterion: null, skill: 'size-in' },
  'commission-way': { severity: 'minor', then: 'stands', step: 'settle', criterion: null, skill: 'chip-commission' },
} as const;

const duties = {
  restack: { step: 'bets', words: 'restack', skill: 'restack' },
  'in-action': { step: 'bets', words: 'inAction' },
} as const;

const { slip, duty } = judgeOf({ ...marks, ...CALL_MARKS }, duties);

/** The seats whose bet is down, and is the one that plays. */
function soundBets(state: PaiGowState): number[] {
  return SEATS.filter((place) => {
    const bet = state.places[place]?.player?.bet;
    return bet && bet === stakeOf(state, place);
  });
}

function toRestack(state: PaiGowState): number[] {
  return soundBets(state).filter((place) => !isInOrder(betStack(state, place)));
}

/** The highest chip in a seat's bet, if it is black or higher. */
function highChipAt(state: PaiGowState, place: number): Chip | undefined {
  return highChipIn(betStack(state, place), chipSetOf(state.house));
}

function toCall(state: PaiGowState): { place: number; chip: Chip }[] {
  if (!state.house.callHighChips) return [];
  return soundBets(state).flatMap((place) => {
    const chip = highChipAt(state, place);
    const known = state.chips?.called.some((call) => call.place === place && call.chip === chip?.value);
    return chip && !known ? [{ place, chip }] : [];
  });
}

function restack(state: PaiGowState, place: number): void {
  if (state.chips && toRestack(state).includes(place))
    noteChips(state, { restacked: [...state.chips.restacked, place] });
}

function noteCall(state: PaiGowState, place: number, chip: Cents): void {
  const others = state.chips?.called.filter((call) => call.place !== place || call.chip !== chip) ?? [];
  noteChips(state, { called: [...others, { place, chip }] });
}

/** A house that does not ask for the call does not mind it. */
function callInAction(state: PaiGowState, place: number): void {
  if (!state.chips || !state.places[place]?.player?.bet) return;
  const chip = highChipAt(state, place);
  if (!chip) return markNeedlessCall(state, { case: 'in-action', place });
  speak(state, 'dealer', 'inAction', { colour: chip.colour });
  noteCall(state, place, chip.value);
}

/** As the deal begins. What was left is put right, so that a second deal does not mark it again. */
export function checkBetsHandled(state: PaiGowState): void {
  if (!state.chips) return;
  // A bet that the deal hurried is already marked for that.
  const options = (place: number): { of: number; follows: boolean } => ({
    of: place,
    follows: state.clock < (plannedAt(state, place)?.betsIn ?? 0),
  });
  for (const place of toRestack(state)) {
    slip(state, 'not-restacked', { place }, options(place));
    restack(state, place);
  }
  for (const { place, chip } of toCall(state)) {
    slip(state, 'high-chip-call', { place, colour: chip.colour }, options(place));
    noteCall(state, place, chip.value);
  }
}

/** True if the floor has been called to high bets whose hands are open, and has let the dealer convert them. */
export function allowConversion(state: PaiGowState): boolean {
  if (!state.chips) return false;
  const waiting = SEATS.filter((place) => {
    const { player, hand } = state.places[place] ?? {};
    return hand?.open && !player?.result && highChipAt(state, place);
  });
  if (waiting.length === 0) return false;
  speak(state, 'floor', 'convert');
  noteChips(state, { mayConvert: [...new Set([...state.chips.mayConvert, ...waiting])] });
  return true;
}

/** The ways in which a seat's commission may be taken, the usual one first. */
function waysAt(state: PaiGowState, place: number): CommissionWay[] {
  const allowed = (state.chips && state.house.commissionWays) ?? [];
  const afterwards = allowed.filter((way) => way !== 'prepaid');
  if (prepays(state, place)) return ['prepaid', ...afterwards];
  return afterwards.length > 0 ? afterwards : ['deducted', 'collected'];
}

/** For the coach, with real chips: how a seat's commission is to be taken. */
export function wayFacts(state: PaiGowState, { place, wager }: BetResult): Facts {
  if (!state.chips || wager !== 'main' || place === DEALER || !takesCommission(state.house)) return {};
  return { way: waysAt(state, place)[0] ?? 'deducted' };
}

/** The sums that may be handed to a winner: their net win, or all of it with the commission still to take. */
export function rightPays(state: PaiGowState, { place, win, commission }: BetResult): Cents[] {
  if (commission === 0) return [win];
  return [...new Set(waysAt(state, place).map((way) => (way === 'deducted' ? win - commission : win)))];
}

export function checkNotTossed(state: PaiGowState, bet: Pick<BetResult, 'place' | 'wager'>, given: Handling): void {
  if (state.chips && given.placed === 'tossed') slip(state, 'tossed-chips', { place: bet.place }, { of: betKey(bet) });
}

/** Judges how a pay of the right sum is made. */
export function checkHandling(state: PaiGowState, result: BetResult, sum: Cents, given: Handling): void {
  const { place, wager } = result;
  if (!state.chips) return;
  checkNotTossed(state, result, given);
  if (wager !== 'main' || place === DEALER) return;
  if (!rightPays(state, result).includes(sum))
    slip(state, 'commission-way', { place, case: waysAt(state, place)[0] ?? '' }, { of: place });
  // A pool is paid out in whatever colours it holds.
  if (state.bank || !given.chips || state.chips.mayConvert.includes(place)) return;
  if (isConversion(betStack(state, place), given.chips))
    slip(state, 'conversion', { place, colour: highChipAt(state, place)?.colour ?? '' }, { of: place });
}

const moves = {
  /** Put a mixed bet in order, with the highest value at the bottom. */
  restack: defineMove({ place: placeSchema }, (state, { place }) => restack(state, place)),
  /** Call the high chip in a bet, as in "Black in action". */
  'in-action': defineMove({ place: placeSchema }, (state, { place }) => callInAction(state, place)),
};

function due(state: PaiGowState): DutyOf<typeof moves> | null {
  if (!state.chips || dealBegun(state)) return null;
  const restacks = toRestack(state).map((place) => ({ type: 'restack', place }) as const);
  if (restacks.length > 0) return duty('restack', restacks);
  const calls = toCall(state);
  const colour = calls[0]?.chip.colour;
  const announcements = calls.map(({ place }) => ({ type: 'in-action', place }) as const);
  return colour ? duty('in-action', announcements, { colour }) : null;
}

export const handlingPhase = definePhase({ moves, marks, duties, due, steps: {} });
