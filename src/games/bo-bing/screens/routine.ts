import { nameOf } from '../../../engine/excerpt';
import type { Advice } from '../../../engine/game';

/** By the advice, the cases of it that fill most of a game. */
const ROUTINE: Readonly<Record<string, readonly unknown[]>> = {
  pass: ['prizes', 'lap', 'unheld'],
  callThrow: ['nothing', 'yixiu', 'erju'],
  award: [undefined],
  throwOffPass: [undefined],
};

export function isRoutine(advice: Advice): boolean {
  return ROUTINE[nameOf(advice)]?.includes(advice.facts?.case) ?? false;
}
