import { chipLines } from '../../../engine/chip-lines';
import type { Advice } from '../../../engine/game';
import type { House } from '../procedure/house';
import type { Step } from '../procedure/phases';

export type LineId = 'cover' | 'shake' | 'open' | 'limits' | 'bell' | 'read' | 'afterVoid' | 'result' | 'take' | 'pay';

/** One sentence of a house's procedure. */
export type ProcedureLine = Advice<LineId>;

/** A house's round, one sentence for each step. */
export function describeProcedure(house: House): ProcedureLine[] {
  const line = (step: Step, id: LineId, variant = ''): ProcedureLine => ({
    id,
    step,
    key: `sicBo.procedure.${id}`,
    facts: { case: variant },
  });
  return [
    line('cover', 'cover'),
    line('shake', 'shake', house.shaker),
    line('open', 'open', house.sign),
    line('limits', 'limits'),
    line('bell', 'bell'),
    line('read', 'read'),
    line('read', 'afterVoid', house.voidRule),
    line('result', 'result'),
    line('take', 'take'),
    line('pay', 'pay'),
  ];
}

/** A house's rules for real chips, one sentence for each. */
export function describeChips(house: House): Advice[] {
  return chipLines(house, { bets: 'limits', pay: 'pay' });
}
