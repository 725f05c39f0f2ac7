import { methodFor, methodOf } from '../method';
import { defineMove, definePhase, judgeOf, noteDealing, ruleBookLine, type DutyOf } from '../phase';
import type { PaiGowState } from '../state';
import { endShuffle } from './shuffle';

// Where the house has a shoe, a deck that is shuffled by hand goes into it before any card is dealt.

const marks = {
  'shoe-skipped': { severity: 'major', then: 'stopped', step: 'shuffle', criterion: 'shoe', skill: 'shuffle' },
} as const;

const duties = {
  'load-shoe': { step: 'shuffle', words: 'loadShoe', criterion: 'shoe' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

function shoeWaits(state: PaiGowState): boolean {
  return methodOf(state).shoe && !state.dealing.shuffleEnded;
}

/** False when the floor stops the dealer for going on with the deck in their hand. */
export function checkInShoe(state: PaiGowState): boolean {
  if (shoeWaits(state)) slip(state, 'shoe-skipped');
  return !shoeWaits(state);
}

function loadShoe(state: PaiGowState): void {
  if (!shoeWaits(state) || !endShuffle(state)) return;
  state.deck.at = 'table';
  noteDealing(state, { inShoe: true });
}

const moves = {
  'load-shoe': defineMove({}, loadShoe),
};

function due(state: PaiGowState): DutyOf<typeof moves> | null {
  return shoeWaits(state) ? duty('load-shoe', [{ type: 'load-shoe' }]) : null;
}

export const shoePhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {},
  describe: (house, shuffle) => (methodFor(house, shuffle).shoe ? [ruleBookLine('shuffle', 'shoe')] : []),
});
