import { nameOf } from '../../../engine/excerpt';
import type { Advice } from '../../../engine/game';
import { describeProcedure } from './describe';
import { secondsAllowed, skipsAfterOut, type House } from './house';

/** One rule as two houses have it. A house that does without the rule has no sentence. */
export interface Difference {
  readonly rule: string;
  readonly step: string;
  readonly from: Advice | undefined;
  readonly to: Advice | undefined;
}

const ALIKE_EVERYWHERE = ['call', 'prizes', 'held'];

function differs(rule: string, from: House, to: House): boolean {
  if (rule === 'dieOut') return skipsAfterOut(from) !== skipsAfterOut(to);
  if (rule === 'time') return secondsAllowed(from) !== secondsAllowed(to);
  return from.rules !== to.rules && !ALIKE_EVERYWHERE.includes(rule);
}

export function compareHouses(from: House, to: House): Difference[] {
  const [before, after] = [describeProcedure(from), describeProcedure(to)];
  // One house's rules always include the other's.
  return (before.length > after.length ? before : after)
    .filter((line) => differs(nameOf(line), from, to))
    .map((line) => ({
      rule: nameOf(line),
      step: line.step,
      from: before.find(({ key }) => key === line.key),
      to: after.find(({ key }) => key === line.key),
    }));
}
