import { compareLines, linesById, type LineChange } from '../../../engine/compare-lines';
import { secondsAllowed, skipsAfterOut, type House } from '../procedure/house';
import { describeProcedure, type LineId, type ProcedureLine } from './describe';

interface Difference extends LineChange<ProcedureLine> {
  readonly rule: LineId;
}

const ALIKE_EVERYWHERE: readonly LineId[] = ['call', 'prizes', 'held'];

function differs(rule: LineId, from: House, to: House): boolean {
  if (rule === 'dieOut') return skipsAfterOut(from) !== skipsAfterOut(to);
  if (rule === 'time') return secondsAllowed(from) !== secondsAllowed(to);
  return from.rules !== to.rules && !ALIKE_EVERYWHERE.includes(rule);
}

export function compareHouses(from: House, to: House): Difference[] {
  const [before, after] = [describeProcedure(from), describeProcedure(to)];
  const changes = compareLines(linesById(before), linesById(after), ({ id }) => !differs(id, from, to));
  // A dropped rule is listed in its place. One house's rules always include the other's, so the longer list has all.
  return (before.length > after.length ? before : after).flatMap(({ id }) =>
    changes.filter((change) => (change.to ?? change.from)?.id === id).map((change) => ({ ...change, rule: id })),
  );
}
