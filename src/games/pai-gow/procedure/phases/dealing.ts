import { dealsCardByCard, dealsStacks, methodFor } from '../method';
import { definePhase, judgeOf, noteDealing, ruleBookLine, type DutyOf } from '../phase';
import { dealBegun, isSearching, nothingDealt } from '../progress';
import { SLOTS, type PaiGowState } from '../state';
import { nameHead } from './banking';
import { bettingPhase, changeBetLate, checkNoMoreBets } from './betting';
import { checkMachineShuffled } from './machine';
import { checkInShoe } from './shoe';
import { beginDeal } from './shuffle';

// The dealer deals seven stacks of seven cards, from the hand or from a shoe.

const marks = {
  'deal-direction': { severity: 'minor', then: 'stands', step: 'deal', criterion: null, skill: 'stacks' },
  misdeal: { severity: 'major', then: 'void', step: 'deal', criterion: 'stacks', skill: 'stacks' },
  'exposed-card': { severity: 'critical', then: 'void', step: 'deal', criterion: 'exposed', skill: 'exposed' },
} as const;

const duties = {
  'close-bets': { step: 'deal', words: 'closeBets' },
  deal: { step: 'deal', words: 'deal', criterion: 'stacks', skill: 'stacks' },
  misdeal: { step: 'deal', words: 'misdeal' },
  exposed: { step: 'deal', words: 'exposed', skill: 'exposed' },
} as const;

const { slip, duty } = judgeOf({ ...marks, ...bettingPhase.marks }, duties);

export const STROKES = 49;

const LEFT = 0;

const RIGHT = 6;

function dealtCounts(state: PaiGowState): number[] {
  return state.stacks.map((stack) => stack.dealt);
}

function betweenPasses(state: PaiGowState): boolean {
  return state.stacks.every((stack) => stack.dealt === state.stacks[0]?.dealt);
}

/** The end at which the next pass should start. By turns, that is where the last one finished. */
function startOfPass(state: PaiGowState): number {
  return state.house.passes === 'by-turns' && state.deck.strokes.at(-1) === RIGHT ? RIGHT : LEFT;
}

/** Whether every pass ran from one end towards the other, a card to a stack. */
function inOrder(strokes: readonly number[]): boolean {
  return strokes.every((slot, i) => slot === (strokes[i - (i % 7)] === LEFT ? i % 7 : RIGHT - (i % 7)));
}

export function passesClean(state: PaiGowState): boolean {
  return dealsCardByCard(state) || inOrder(state.deck.strokes);
}

export function dealtEvenly(state: PaiGowState): boolean {
  return state.stacks.every((stack) => stack.dealt === 7);
}

/** Whether the stacks are so uneven that dealing more cards cannot correct them. */
function beyondRepair(state: PaiGowState): boolean {
  const counts = dealtCounts(state);
  return Math.max(...counts) > Math.min(7, Math.min(...counts) + 1);
}

/** Card by card, there is no step of seven stacks. */
export function dealingStep(state: PaiGowState): 'deal' | 'deliver' {
  return dealsCardByCard(state) ? 'deliver' : 'deal';
}

export function markMisdeal(state: PaiGowState): void {
  const none = state.deck.strokes.length === 0;
  const short = dealsCardByCard(state) && { case: 'short' };
  slip(state, 'misdeal', none ? { case: 'none' } : { stacks: dealtCounts(state), ...short }, {
    step: dealingStep(state),
  });
}

/** The first card begins the deal or, card by card, the number does. False when the floor stops it. */
export function checkDeckReady(state: PaiGowState): boolean {
  if (dealBegun(state)) return true;
  if (!checkMachineShuffled(state) || !checkInShoe(state) || !beginDeal(state)) return false;
  if (dealsCardByCard(state)) noteDealing(state, { numberBegun: true });
  return true;
}

/** Moves a card from the deck to a stack, with whatever the seed has planned to go wrong at this card. */
export function dealCard(state: PaiGowState, slot: number): void {
  const { deck, plan } = state;
  const stack = state.stacks[slot];
  if (!stack) return;
  const stroke = deck.strokes.length;
  const cards = Math.min(deck.cards, 1 + (plan.fault?.stroke === stroke ? plan.fault.extra : 0));
  if (plan.fault?.stroke === stroke && plan.fault.kind === 'card-exposed')
    deck.exposed = { slot, card: plan.fault.card };
  deck.at = 'table';
  deck.strokes = [...deck.strokes, slot];
  deck.cards -= cards;
  stack.cards += cards;
  stack.dealt += 1;
  changeBetLate(state);
}

export function dealToStack(state: PaiGowState, slot: number): void {
  const { deck, house } = state;
  if (!dealsStacks(state) || state.memory.stubDone || isSearching(state) || deck.cards === 0) return;
  if (!checkDeckReady(state)) return;
  if (house.closeBetsFirst) checkNoMoreBets(state, 'card');
  const stroke = deck.strokes.length;
  if (stroke < STROKES && betweenPasses(state) && slot === RIGHT - startOfPass(state)) {
    const fault = stroke === 0 ? 'start' : house.passes === 'by-turns' ? 'turn' : 'back';
    slip(state, 'deal-direction', { case: fault, pass: stroke / 7 + 1, passes: house.passes });
  }
  dealCard(state, slot);
  if (deck.strokes.length === STROKES) nameHead(state);
}

type Duty = DutyOf<never, { readonly type: 'deal'; readonly slot: number }>;

/** The next card's slot, and whether its pass runs from the right. */
function nextStroke(state: PaiGowState): { slot: number; fromRight: boolean } {
  if (betweenPasses(state)) return { slot: startOfPass(state), fromRight: startOfPass(state) === RIGHT };
  const { strokes } = state.deck;
  const counts = dealtCounts(state);
  const short = SLOTS.filter((slot) => counts[slot] === Math.min(...counts));
  const fromRight = (strokes[strokes.length - (strokes.length % 7)] ?? LEFT) > 3;
  return { slot: short.at(fromRight ? -1 : 0) ?? LEFT, fromRight };
}

/** Picks the advice: sweep on through an unfinished pass (`resume`), or tap for a last or skipped card (`short`). */
function partOfPass(state: PaiGowState): string {
  const { strokes } = state.deck;
  const dealt = strokes.length % 7;
  if (dealt === 0) return state.house.passes;
  return dealt < RIGHT && inOrder(strokes.slice(-dealt)) ? 'resume' : 'short';
}

function due(state: PaiGowState): Duty | null {
  const { deck, house } = state;
  if (deck.exposed)
    return duty('exposed', [{ type: 'call', call: 'floor' }], { slot: deck.exposed.slot }, dealingStep(state));
  if (!dealsStacks(state) || dealtEvenly(state)) return null;
  if (house.closeBetsFirst && !state.memory.noMoreBets)
    return duty('close-bets', [{ type: 'call', call: 'no-more-bets' }]);
  if (beyondRepair(state)) return duty('misdeal', [{ type: 'call', call: 'floor' }]);
  const { slot, fromRight } = nextStroke(state);
  return duty('deal', [{ type: 'deal', slot }], {
    case: partOfPass(state),
    pass: Math.floor(deck.strokes.length / 7) + 1,
    passes: house.passes,
    run: fromRight ? 'leftwards' : 'rightwards',
  });
}

export const dealingPhase = definePhase({
  // `deal` is declared in `card-by-card.ts`.
  moves: {},
  marks,
  duties,
  due,
  steps: { deal: { notStarted: nothingDealt } },
  describe(house, shuffle) {
    if (methodFor(house, shuffle).hands !== 'stacks') return [];
    const closing = house.closeBetsFirst ? [ruleBookLine('deal', 'closeBets')] : [];
    return [...closing, ruleBookLine('deal', 'deal', { passes: house.passes })];
  },
});
