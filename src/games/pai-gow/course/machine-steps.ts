import type { House } from '../procedure/house';
import { describeProcedure, type ProcedureLine } from './describe';

/** What a round by machine has in place of the steps `first` to `last` of a round by hand, which are counted from 1. */
export function machineSteps(house: House): { first: number; last: number; lines: ProcedureLine[] } {
  const [byHand, byMachine] = [describeProcedure(house, 'hand'), describeProcedure(house, 'machine')];
  const before = byHand.findIndex(({ id }, at) => id !== byMachine[at]?.id);
  const after = byHand.toReversed().findIndex(({ id }, at) => id !== byMachine.at(-1 - at)?.id);
  return { first: before + 1, last: byHand.length - after, lines: byMachine.slice(before, byMachine.length - after) };
}
