import type { Advice } from '../../../engine/game';
import { playersMayBank, type House } from '../procedure/house';
import { ruleBookLine } from '../procedure/phase';
import { PHASES } from '../procedure/phases';
import type { Scenario } from '../procedure/scenario';

type Describing = Extract<(typeof PHASES)[number], { describe: unknown }>;
type DescribingBank = Extract<(typeof PHASES)[number], { describeBanking: unknown }>;

export type LineId =
  ReturnType<Describing['describe'] | DescribingBank['describeBanking']>[number]['id'] | 'noBanking' | 'wheel' | 'pays';

/** One sentence of a house's procedure. */
export type ProcedureLine = Advice<LineId>;

/** A house's round, one sentence for each step. */
export function describeProcedure(house: House, shuffle: Scenario['shuffle']): ProcedureLine[] {
  return PHASES.flatMap((phase): ProcedureLine[] => ('describe' in phase ? phase.describe(house, shuffle) : []));
}

/** What changes when a player banks, one sentence for each step. */
export function describeBanking(house: House): ProcedureLine[] {
  if (!playersMayBank(house)) return [ruleBookLine('bank', 'noBanking')];
  return PHASES.flatMap((phase): ProcedureLine[] => ('describeBanking' in phase ? phase.describeBanking(house) : []));
}
