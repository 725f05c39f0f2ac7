import type { Advice } from '../../../../engine/game';
import type { DutyId } from '../../procedure/duties';

/** By what is due, the cases of it that fill most of a game. */
const ROUTINE: Readonly<Partial<Record<DutyId, readonly unknown[]>>> = {
  pass: ['prizes', 'lap', 'unheld'],
  'call-throw': ['nothing', 'yixiu', 'erju'],
  award: [undefined],
  'throw-off-pass': [undefined],
};

export function isRoutine(advice: Advice): boolean {
  return ROUTINE[advice.id as DutyId]?.includes(advice.facts?.case) ?? false;
}
