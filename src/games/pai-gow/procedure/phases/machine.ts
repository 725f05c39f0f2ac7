import { checkNoMoreBets } from './no-more-bets';
import { duty, slip, type Duty } from '../judge';
import { closeBetting } from './opening';
import { checkShuffle, dealBegun } from './shuffle';
import { DECK_SIZE, voidDeal } from '../start';
import type { PaiGowState } from '../state';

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

export function load(state: PaiGowState): void {
  if (state.scenario.shuffle !== 'machine' || dealBegun(state) || !closeBetting(state)) return;
  checkShuffle(state);
  const { fault } = state.plan;
  state.deck.at = 'machine';
  state.machine.count = DECK_SIZE + (fault?.kind !== 'machine-count' ? 0 : fault.stroke % 2 === 0 ? -1 : 1);
}

export function press(state: PaiGowState): void {
  if (state.deck.at !== 'machine' || !checkMachineSound(state) || state.machine.number !== null) return;
  checkNoMoreBets(state);
  state.machine.number = state.plan.machineNumber;
  state.machine.packet = true;
}

export function machineDuty(state: PaiGowState): Duty | null {
  const fault = machineFault(state);
  if (fault)
    return duty('load', 'machine-fault', [{ type: 'call', call: 'floor' }], {
      case: fault,
      cards: state.machine.count ?? 0,
    });
  if (state.scenario.shuffle !== 'machine' || state.machine.number !== null) return null;
  if (state.deck.at !== 'machine') return duty('load', 'load', [{ type: 'load' }]);
  if (!state.memory.noMoreBets) return duty('load', 'machine-no-more-bets', [{ type: 'call', call: 'no-more-bets' }]);
  return duty('load', 'press', [{ type: 'press' }]);
}
