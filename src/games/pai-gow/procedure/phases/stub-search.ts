import type { Advice } from '../../../../engine/game';
import { HAND_SIZE } from '../../rules/cards';
import type { House } from '../house';
import { dealsStacks } from '../method';
import { defineMove, definePhase, judgeOf, noteDealing, ruleBookLine, slotSchema, speak, type DutyOf } from '../phase';
import { isSearching } from '../progress';
import { voidDeal } from '../start';
import { SLOTS, type PaiGowState } from '../state';

// Where the house asks for it, a wrong stub is followed by a count of the hands. If none is wrong, the deck is.

const marks = {
  'stub-search': { severity: 'major', then: 'stopped', step: 'stub', criterion: 'stub-search', skill: 'stub' },
} as const;

const duties = {
  search: { step: 'stub', words: 'search', criterion: 'stub-search' },
  'end-search': { step: 'stub', words: 'endSearch', criterion: 'stub-search' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

/** How many cards a stack really holds. Where there are no stacks, `slot` is a place. */
export function sizeOfHand(state: PaiGowState, slot: number): number {
  return (dealsStacks(state) ? state.stacks[slot]?.cards : state.places[slot]?.hand?.cards.length) ?? 0;
}

function uncounted({ dealing }: PaiGowState): number[] {
  return SLOTS.filter((slot) => !dealing.searched?.includes(slot));
}

/** What the hands that are counted so far prove to be wrong. */
function finding(state: PaiGowState): { fault: 'hand' | 'deck'; cards: number } | null {
  const cards = state.dealing.searched?.map((slot) => sizeOfHand(state, slot)).find((size) => size !== HAND_SIZE);
  if (cards !== undefined) return { fault: 'hand', cards };
  return uncounted(state).length === 0 ? { fault: 'deck', cards: HAND_SIZE } : null;
}

/** The floor's answer to a call about a wrong stub. */
export function beginSearch(state: PaiGowState): void {
  speak(state, 'floor', 'search');
  if (!isSearching(state)) noteDealing(state, { searched: [] });
}

/** False when the floor stops the dealer for going on with a round that is about to be void. */
export function checkNotSearching(state: PaiGowState): boolean {
  if (isSearching(state)) slip(state, 'stub-search', { case: 'on' });
  return !isSearching(state);
}

/** The dealer blames a hand by discarding the cards as usual, and the deck by giving it to the floor. */
export function endSearch(state: PaiGowState, blamed: 'hand' | 'deck'): void {
  if (!isSearching(state)) return;
  const found = finding(state);
  if (!found) slip(state, 'stub-search', { case: 'unfinished' });
  else if (found.fault !== blamed) slip(state, 'stub-search', { case: found.fault, cards: found.cards });
  else voidDeal(state, blamed === 'hand' ? 'voidHand' : 'voidDeck');
}

function countHand(state: PaiGowState, slot: number): void {
  const { searched } = state.dealing;
  if (searched) noteDealing(state, { searched: [...searched.filter((each) => each !== slot), slot] });
}

const moves = {
  /** Count one hand, face down. Where there are no stacks, `slot` is its place. */
  search: defineMove({ slot: slotSchema }, (state, { slot }) => countHand(state, slot)),
  /** Give the deck to the floor, to be taken out of play. */
  'remove-deck': defineMove({}, (state) => endSearch(state, 'deck')),
};

function due(state: PaiGowState): DutyOf<typeof moves, { readonly type: 'discard' }> | null {
  if (!isSearching(state)) return null;
  const found = finding(state);
  if (found) {
    const { fault, cards } = found;
    return duty('end-search', [{ type: fault === 'hand' ? 'discard' : 'remove-deck' }], { case: fault, cards });
  }
  const counts = uncounted(state).map((slot) => ({ type: 'search', slot }) as const);
  return duty('search', counts, dealsStacks(state) ? {} : { case: 'hands' });
}

/** It follows the sentence about the stub, wherever in the round that comes. */
export function searchLines({ stubSearch }: House): Advice<'stubSearch'>[] {
  return stubSearch ? [ruleBookLine('stub', 'stubSearch')] : [];
}

export const stubSearchPhase = definePhase({ moves, marks, duties, due, steps: {} });
