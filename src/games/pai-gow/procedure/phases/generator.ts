import { closesBeforeStacks, dealsStacks, methodFor, methodOf } from '../method';
import { defineMove, definePhase, judgeOf, ruleBookLine, type DutyOf } from '../phase';
import type { PaiGowState } from '../state';
import { checkNoMoreBets } from './betting';
import { checkDeckReady } from './dealing';
import { lockHeadAndTail } from './head-tail';
import { checkStubDone, stubReached } from './stub';

// Where the house has no dice, a generator picks the number from 1 to 7.

const marks = {
  'generator-early': { severity: 'major', then: 'stopped', step: 'read', criterion: 'read', skill: 'generator' },
} as const;

const duties = {
  'generator-no-more-bets': { step: 'read', words: 'generatorNoMoreBets' },
  generate: { step: 'read', words: 'generate', skill: 'generator' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

function generatorWaits(state: PaiGowState): boolean {
  return methodOf(state).number === 'generator' && state.machine.number === null;
}

/** False when the floor stops the dealer for something that has to come before the number. */
function checkReady(state: PaiGowState): boolean {
  if (!dealsStacks(state)) return checkDeckReady(state);
  if (stubReached(state)) return checkStubDone(state);
  slip(state, 'generator-early');
  return false;
}

function generate(state: PaiGowState): void {
  if (!generatorWaits(state) || !checkReady(state)) return;
  lockHeadAndTail(state);
  checkNoMoreBets(state);
  state.machine.number = state.plan.machineNumber;
}

const moves = {
  /** Press the generator's button. */
  generate: defineMove({}, generate),
};

function due(state: PaiGowState): DutyOf<typeof moves> | null {
  if (!generatorWaits(state)) return null;
  return state.memory.noMoreBets
    ? duty('generate', [{ type: 'generate' }])
    : duty('generator-no-more-bets', [{ type: 'call', call: 'no-more-bets' }]);
}

export const generatorPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {},
  describe(house, shuffle) {
    if (methodFor(house, shuffle).number !== 'generator') return [];
    return [ruleBookLine('read', 'generator', closesBeforeStacks(house) ? { case: 'closed' } : {})];
  },
});
