import type { Advice } from '../../../engine/game';
import { describeProcedure, type LineId } from './describe';
import { secondsAllowed, skipsAfterOut, type House } from '../procedure/house';

/** One rule in each of two houses. A house without the rule has no sentence. */
interface Difference {
  readonly rule: LineId;
  readonly step: string;
  readonly from: Advice | undefined;
  readonly to: Advice | undefined;
}

const ALIKE_EVERYWHERE: readonly LineId[] = ['call', 'prizes', 'held'];

function differs(rule: LineId, from: House, to: House): boolean {
  if (rule === 'dieOut') return skipsAfterOut(from) !== skipsAfterOut(to);
  if (rule === 'time') return secondsAllowed(from) !== secondsAllowed(to);
  return from.rules !== to.rules && !ALIKE_EVERYWHERE.includes(rule);
}

export function compareHouses(from: House, to: House): Difference[] {
  const [before, after] = [describeProcedure(from), describeProcedure(to)];
  // One house's rules always include the other's.
  return (before.length > after.length ? before : after)
    .filter((line) => differs(line.id, from, to))
    .map((line) => ({
      rule: line.id,
      step: line.step,
      from: before.find(({ id }) => id === line.id),
      to: after.find(({ id }) => id === line.id),
    }));
}
