import { defineMove, definePhase, judgeOf, ruleBookLine, type DutyOf } from '../phase';
import { dealBegun, nothingShuffled } from '../progress';
import { DECK_SIZE, voidDeal } from '../start';
import type { PaiGowState } from '../state';
import { checkNoMoreBets } from './betting';
import { beginDeal } from './shuffle';

// In a round by machine, the dealer loads the deck and presses for the number.

const marks = {
  'machine-fault': {
    severity: 'critical',
    then: 'void',
    step: 'load',
    criterion: 'machine-fault',
    skill: 'machine-fault',
  },
} as const;

const duties = {
  'machine-fault': { step: 'load', words: 'machineFault', skill: 'machine-fault' },
  load: { step: 'load', words: 'load', skill: 'machine' },
  'machine-no-more-bets': { step: 'load', words: 'machineNoMoreBets' },
  press: { step: 'load', words: 'press' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

export function machineFault({ machine }: PaiGowState): 'jam' | 'count' | null {
  if (machine.jammed) return 'jam';
  return machine.count !== null && machine.count !== DECK_SIZE ? 'count' : null;
}

/** False when the dealer works on past a fault, which voids the deal. */
export function checkMachineSound(state: PaiGowState): boolean {
  const fault = machineFault(state);
  if (!fault) return true;
  slip(state, 'machine-fault', { case: fault, cards: state.machine.count ?? DECK_SIZE });
  voidDeal(state, 'voidMachine');
  return false;
}

function load(state: PaiGowState): void {
  if (state.scenario.shuffle !== 'machine' || dealBegun(state) || !beginDeal(state)) return;
  const { fault } = state.plan;
  state.deck.at = 'machine';
  state.machine.count = DECK_SIZE + (fault?.kind !== 'machine-count' ? 0 : fault.stroke % 2 === 0 ? -1 : 1);
}

function press(state: PaiGowState): void {
  if (state.deck.at !== 'machine' || !checkMachineSound(state) || state.machine.number !== null) return;
  checkNoMoreBets(state);
  state.machine.number = state.plan.machineNumber;
  state.machine.packet = true;
}

const moves = {
  load: defineMove({}, load),
  /** Press the machine's button, for the number and the first packet. */
  press: defineMove({}, press),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const fault = machineFault(state);
  if (fault)
    return duty('machine-fault', [{ type: 'call', call: 'floor' }], {
      case: fault,
      cards: state.machine.count ?? 0,
    });
  if (state.scenario.shuffle !== 'machine' || state.machine.number !== null) return null;
  if (state.deck.at !== 'machine') return duty('load', [{ type: 'load' }]);
  if (!state.memory.noMoreBets) return duty('machine-no-more-bets', [{ type: 'call', call: 'no-more-bets' }]);
  return duty('press', [{ type: 'press' }]);
}

export const machinePhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { load: { notStarted: nothingShuffled } },
  describe: (_house, shuffle) => (shuffle === 'machine' ? [ruleBookLine('load', 'load')] : []),
});
