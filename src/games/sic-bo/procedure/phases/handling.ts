import {
  highChipIn,
  isConversion,
  isInOrder,
  isPaidByFloor,
  restacked,
  type Placing,
} from '../../../../engine/chip-stacks';
import { chipSetOf, type Chip, type ChipStack } from '../../../../engine/chips';
import type { Cents } from '../../../../engine/money';
import { betStack, noteChips, rackChips, usualPay } from '../chips';
import { CALL_MARKS, defineMove, definePhase, judgeOf, speak, spotSchema, type DutyOf } from '../phase';
import { spotFacts } from '../spot-facts';
import { betAt, type Bet, type SicBoState } from '../state';

// With real chips, the dealer restacks mixed bets and calls high ones before the lid comes off, and puts each pay down
// properly.

const marks = {
  'not-restacked': { severity: 'minor', then: 'stands', step: 'limits', criterion: null, skill: 'betting' },
  'high-chip-call': { severity: 'minor', then: 'stands', step: 'limits', criterion: null, skill: 'betting' },
  'tossed-chips': { severity: 'minor', then: 'stands', step: 'pay', criterion: null, skill: 'pay' },
  conversion: { severity: 'minor', then: 'stands', step: 'pay', criterion: null, skill: 'pay' },
} as const;

const duties = {
  restack: { step: 'limits', words: 'restack' },
  'in-action': { step: 'limits', words: 'inAction' },
} as const;

const { slip, slipAgain, duty } = judgeOf({ ...marks, ...CALL_MARKS }, duties);

function highChipOf(state: SicBoState, bet: Bet): Chip | undefined {
  return highChipIn(betStack(state, bet), chipSetOf(state.house));
}

function toRestack(state: SicBoState): Bet[] {
  return state.chips ? state.bets.filter((bet) => !isInOrder(betStack(state, bet))) : [];
}

function isToCall(state: SicBoState, bet: Bet): boolean {
  const chip = state.house.callHighChips && state.chips && highChipOf(state, bet)?.value;
  return Boolean(chip) && !state.chips?.called.some((call) => call.player === bet.player && call.chip === chip);
}

function restack(state: SicBoState, spot: string): void {
  if (state.chips && toRestack(state).some((bet) => bet.spot === spot))
    noteChips(state, { restacked: [...state.chips.restacked, spot] });
}

function noteCall(state: SicBoState, { player }: Bet, chip: Cents): void {
  const others = state.chips?.called.filter((call) => call.player !== player || call.chip !== chip) ?? [];
  noteChips(state, { called: [...others, { player, chip }] });
}

/** A house that does not ask for the call does not mind it. */
function callInAction(state: SicBoState, spot: string): void {
  const bet = betAt(state, spot);
  if (!state.chips || !bet) return;
  const chip = highChipOf(state, bet);
  if (!chip) return slipAgain(state, 'needless-call', { ...spotFacts(spot), case: 'in-action' });
  speak(state, 'dealer', 'inAction', { colour: chip.colour });
  noteCall(state, bet, chip.value);
}

function askToConvert(state: SicBoState, spot: string): void {
  const bet = betAt(state, spot);
  if (!state.chips || !bet || bet.paid > 0) return;
  if (!highChipOf(state, bet)) return slipAgain(state, 'needless-call', { ...spotFacts(spot), case: 'convert' });
  speak(state, 'floor', 'convert');
  noteChips(state, { mayConvert: [...new Set([...state.chips.mayConvert, spot])] });
}

/** As the lid comes off. What was left is put right, so that a second throw does not mark it again. */
export function checkBetsHandled(state: SicBoState): void {
  for (const { spot } of toRestack(state)) {
    slip(state, 'not-restacked', spotFacts(spot), { of: spot });
    restack(state, spot);
  }
  for (const bet of state.bets) {
    const chip = isToCall(state, bet) && highChipOf(state, bet);
    if (!chip) continue;
    slip(state, 'high-chip-call', { ...spotFacts(bet.spot), colour: chip.colour }, { of: bet.spot });
    noteCall(state, bet, chip.value);
  }
}

/** Judges how a pay of the right sum is made, and takes its chips from the rack. */
export function payChips(state: SicBoState, bet: Bet, sum: Cents, given?: ChipStack, placed?: Placing): void {
  const { chips } = state;
  if (!chips) return;
  const { spot } = bet;
  const once = { of: `${state.dome.throws}/${spot}` };
  if (placed === 'tossed') slip(state, 'tossed-chips', spotFacts(spot), once);
  // A win at odds has no colours to match.
  if (given && sum === bet.sum && !chips.mayConvert.includes(spot) && isConversion(betStack(state, bet), given))
    slip(state, 'conversion', { ...spotFacts(spot), colour: highChipOf(state, bet)?.colour ?? '' }, once);
  const byFloor = !given && isPaidByFloor(sum, chipSetOf(state.house));
  const pay = byFloor ? [] : restacked(given ?? usualPay(state, bet, sum));
  noteChips(state, { pays: { ...chips.pays, [spot]: pay }, brought: chips.brought + (byFloor ? sum : 0) });
  rackChips(state, [], pay);
}

const moves = {
  /** Put a mixed bet in order, with the highest value at the bottom. */
  restack: defineMove({ spot: spotSchema }, (state, { spot }) => restack(state, spot)),
  /** Call the high chip in a bet, as in "Black in action". */
  'in-action': defineMove({ spot: spotSchema }, (state, { spot }) => callInAction(state, spot)),
  /** Ask the floor for leave to pay a bet's high chips in other colours. */
  'ask-convert': defineMove({ spot: spotSchema }, (state, { spot }) => askToConvert(state, spot)),
};

export type HandlingDuty = DutyOf<typeof moves>;

/** What the bets that are down still need. It falls in the middle of the betting, so that phase asks for it. */
export function handlingDuty(state: SicBoState): HandlingDuty | null {
  const restacks = toRestack(state).map(({ spot }) => ({ type: 'restack', spot }) as const);
  if (restacks[0]) return duty('restack', restacks, spotFacts(restacks[0].spot));
  const bet = state.bets.find((each) => isToCall(state, each));
  if (!bet) return null;
  const facts = { ...spotFacts(bet.spot), colour: highChipOf(state, bet)?.colour ?? '' };
  return duty('in-action', [{ type: 'in-action', spot: bet.spot }], facts);
}

export const handlingPhase = definePhase({ moves, marks, duties, steps: {} });
