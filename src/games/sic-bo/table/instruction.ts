import type { Advice } from '../../../engine/game';
import { instructionFor, type Instruction } from '../../../engine/instruction';
import { sicBo, type SicBoMove } from '../procedure/phases';
import type { SicBoState } from '../procedure/state';

/** The thing that a move is made with and, if it is carried, where it goes. */
export function routeOf(state: SicBoState, move: SicBoMove): string[] {
  switch (move.type) {
    case 'wait':
    case 'call':
    case 'point':
      return [];
    case 'cover':
      return ['lid', 'dome'];
    case 'lift-lid':
      return ['lid'];
    case 'clasp':
      return [`clasp-${move.side}`];
    case 'press':
      return ['shaker'];
    case 'refuse':
      return [state.request?.spot === move.spot ? 'refuse' : `bet-${move.spot}`];
    case 'restack':
    case 'in-action':
    case 'ask-convert':
      return [`bet-${move.spot}`];
    case 'take':
      return [`bet-${move.spot}`, 'rack'];
    case 'pay':
      return ['rack', `bet-${move.spot}`];
    default:
      return [move.type];
  }
}

/** When the coach's words offer a choice, all the options are lit, so that the light does not give the answer away. */
function thingsNamed(state: SicBoState, move: SicBoMove, { id }: Advice): string[] {
  if (id === 'request') return ['allow', 'refuse'];
  if (id === 'read-dice') return ['dice', 'announce'];
  return id === 'point' ? ['dice'] : routeOf(state, move);
}

export function instructionOf(state: SicBoState): Instruction<SicBoMove> {
  const instruction = instructionFor(sicBo, state, (move, advice) => thingsNamed(state, move, advice));
  // With real chips, the trainee reads the bet.
  return state.chips && instruction.move?.type === 'pay'
    ? { ...instruction, key: `${instruction.key}Unread` }
    : instruction;
}
