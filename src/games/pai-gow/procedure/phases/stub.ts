import { dealsPackets, dealsStacks, methodFor } from '../method';
import { defineMove, definePhase, judgeOf, ruleBookLine, type DutyOf } from '../phase';
import { isSearching, stacksAndCupUntouched } from '../progress';
import { voidDeal } from '../start';
import { PLACES, type PaiGowState } from '../state';
import { bettingPhase } from './betting';
import { dealingPhase, dealingStep, dealtEvenly, markMisdeal, passesClean, STROKES } from './dealing';
import { checkMachineSound } from './machine';
import { checkNotSearching, endSearch, searchLines } from './stub-search';

// The dealer shows that four cards are left: before the number with stacks, and otherwise after the last hand.

const marks = {
  'stub-not-shown': { severity: 'major', then: 'stands', step: 'stub', criterion: 'stub', skill: 'stub' },
  'stub-ignored': { severity: 'critical', then: 'void', step: 'stub', criterion: 'wrong-stub', skill: 'stub' },
  'stub-early': { severity: 'major', then: 'stopped', step: 'stub', criterion: 'stub', skill: 'machine' },
} as const;

const duties = {
  spread: { step: 'stub', words: 'spread' },
  'count-stub': { step: 'stub', words: 'countStub', skill: 'stub' },
} as const;

const { slip, duty } = judgeOf({ ...marks, ...dealingPhase.marks, ...bettingPhase.marks }, duties);

/** The cards left when seven hands of seven are dealt from 53. */
export const STUB_SIZE = 4;

/** Whether the deal has got as far as the four-card check. */
export function stubReached(state: PaiGowState): boolean {
  return dealsStacks(state) ? state.deck.strokes.length >= STROKES : state.delivered === PLACES;
}

/** False when the floor stops the dealer for going into the machine before its last packet. */
function checkMachineEmpty(state: PaiGowState): boolean {
  if (state.deck.at !== 'machine') return true;
  if (checkMachineSound(state) && dealsPackets(state)) slip(state, 'stub-early', { delivered: state.delivered });
  return false;
}

/** Judges the deal and the stub as the dealer moves on from them. False when that voids the deal. */
function judgeStub(state: PaiGowState, discarded: boolean): boolean {
  const { deck } = state;
  const inStacks = dealsStacks(state);
  const misdealt = inStacks ? !dealtEvenly(state) : !stubReached(state);
  if (deck.exposed) slip(state, 'exposed-card', {}, { step: dealingStep(state) });
  if (misdealt) markMisdeal(state);
  else if (inStacks && !passesClean(state))
    slip(state, 'deal-direction', { case: 'order', passes: state.house.passes });

  // Stopping the deal much too early is marked only as a misdeal, because there was no stub to check yet.
  const looksDealt = stubReached(state) || deck.strokes.length >= STROKES - 1;
  if (looksDealt && deck.cards !== STUB_SIZE) slip(state, 'stub-ignored', { left: deck.cards });
  else if (looksDealt && !discarded) slip(state, 'stub-not-shown', { case: 'left' });
  else if (looksDealt && deck.at !== 'spread') slip(state, 'stub-not-shown');

  if (misdealt || deck.exposed || deck.cards !== STUB_SIZE) {
    voidDeal(state, 'void');
    return false;
  }
  state.memory.stubDone = true;
  return true;
}

/** Each move that comes after the four-card check calls this, to judge a skipped check. False if the deal is voided. */
export function checkStubDone(state: PaiGowState): boolean {
  return state.memory.stubDone || !stubReached(state) || (checkNotSearching(state) && judgeStub(state, false));
}

function spread(state: PaiGowState): void {
  if (checkMachineEmpty(state) && state.deck.at === 'table') state.deck.at = 'spread';
}

function discard(state: PaiGowState): void {
  const { deck } = state;
  if (isSearching(state)) return endSearch(state, 'hand');
  if (deck.at === 'holder' || !checkMachineEmpty(state)) return;
  if (!state.memory.stubDone && !judgeStub(state, true)) return;
  state.holder += deck.cards;
  deck.cards = 0;
  deck.at = 'holder';
}

const moves = {
  /** Spread what is left of the deck, or of the machine's load. */
  spread: defineMove({}, spread),
  discard: defineMove({}, discard),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const { deck } = state;
  if (state.memory.stubDone || !stubReached(state)) return null;
  if (deck.at !== 'spread') return duty('spread', [{ type: 'spread' }]);
  return deck.cards === STUB_SIZE
    ? duty('count-stub', [{ type: 'discard' }])
    : duty('count-stub', [{ type: 'call', call: 'floor' }], { case: 'wrong', left: deck.cards });
}

export const stubPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {
    stub: { notStarted: (state) => state.deck.at !== 'spread' && !isSearching(state) && stacksAndCupUntouched(state) },
  },
  describe: (house, shuffle) =>
    methodFor(house, shuffle).hands === 'stacks' ? [ruleBookLine('stub', 'stub'), ...searchLines(house)] : [],
});
