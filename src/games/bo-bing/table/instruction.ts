import { instructionFor, type Instruction } from '../../../engine/instruction';
import { boBing, type BoBingMove } from '../procedure/phases';
import type { BoBingState } from '../procedure/state';

/** The things that a finger passes over to make a move. One alone is a tap. */
export function routeOf(move: BoBingMove): string[] {
  if (move.type === 'wait' || move.type === 'call') return [];
  if (move.type === 'end') return ['gong'];
  const player = `player-${move.player}`;
  if (move.type === 'award') return [`prize-${move.prize}`, player];
  return {
    pass: ['bowl', player],
    crown: ['zhuangyuan', player],
    gift: ['gifts', player],
    forfeit: [player],
    register: [player],
  }[move.type];
}

export function instructionOf(state: BoBingState): Instruction<BoBingMove> {
  return instructionFor(boBing, state, routeOf);
}
