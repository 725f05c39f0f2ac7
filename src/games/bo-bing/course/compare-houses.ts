import { compareLines, linesById, type LineChange } from '../../../engine/compare-lines';
import { goesClockwise, secondsAllowed, type House } from '../procedure/house';
import { describeProcedure, LINE_IDS, type LineId, type ProcedureLine } from './describe';

interface Difference extends LineChange<ProcedureLine> {
  readonly rule: LineId;
}

const ALIKE_EVERYWHERE: readonly LineId[] = ['call', 'prizes', 'held'];

export function compareHouses(from: House, to: House): Difference[] {
  const isSame = ({ id, facts }: ProcedureLine, other: ProcedureLine): boolean => {
    if (id === 'order') return goesClockwise(from) === goesClockwise(to);
    if (id === 'time') return secondsAllowed(from) === secondsAllowed(to);
    return ALIKE_EVERYWHERE.includes(id) || facts?.case === other.facts?.case;
  };
  const changes = compareLines(linesById(describeProcedure(from)), linesById(describeProcedure(to)), isSame);
  // A dropped rule is listed in its place.
  return LINE_IDS.flatMap((rule) =>
    changes.filter((change) => (change.to ?? change.from)?.id === rule).map((change) => ({ ...change, rule })),
  );
}
