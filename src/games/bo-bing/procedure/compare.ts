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

export function ruleOf({ key }: Advice): string {
  return key.slice(key.lastIndexOf('.') + 1);
}

function differs(rule: string, from: House, to: House): boolean {
  if (rule === 'dieOut') return skipsAfterOut(from) !== skipsAfterOut(to);
  if (rule === 'time') return secondsAllowed(from) !== secondsAllowed(to);
  return from.rules !== to.rules && !ALIKE_EVERYWHERE.includes(rule);
}

export function compareHouses(from: House, to: House): Difference[] {
  const [before, after] = [describeProcedure(from), describeProcedure(to)];
  // One house's rules always include the other's.
  return (before.length > after.length ? before : after)
    .filter((line) => differs(ruleOf(line), from, to))
    .map((line) => ({
      rule: ruleOf(line),
      step: line.step,
      from: before.find(({ key }) => key === line.key),
      to: after.find(({ key }) => key === line.key),
    }));
}
