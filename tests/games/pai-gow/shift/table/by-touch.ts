import type { AnyMove } from '../../../../../src/games/pai-gow/shift/procedure';

/** Whether a move is made on the bar of calls, and not on the felt. */
export function isCall({ type }: AnyMove): boolean {
  return type === 'call' || type === 'call-number' || type === 'announce';
}

/** The line of a menu that makes a move. */
export function lineFor(move: AnyMove): string {
  return move.type === 'tell' ? move.words : move.type === 'shuffle' ? move.move : move.type;
}
