import type { House } from '../procedure/house';
import { limitOf, lineOf, LINES, printedOdds, type Line } from '../rules/pay-table';
import { SPOTS, type Spot } from '../rules/spots';

/** A line of the pay table, with one of the spots that it pays. */
export interface PayLine {
  readonly line: Line;
  readonly spot: Spot;
}

/** The lines that a house's layout has. */
export function linesOf({ layout }: Pick<House, 'layout'>): PayLine[] {
  return LINES.flatMap((line) => {
    const spot = SPOTS[layout].find((each) => lineOf(each) === line);
    return spot ? [{ line, spot }] : [];
  });
}

export function offers({ layout }: House, spot: Spot): boolean {
  return SPOTS[layout].includes(spot);
}

interface LineDifference extends PayLine {
  /** Both are true of a bet that only one house offers. */
  readonly odds: boolean;
  readonly limit: boolean;
}

export function comparePayLines(from: House, to: House): LineDifference[] {
  return linesOf({ layout: 'macau' }).flatMap(({ line, spot }) => {
    const differs = (read: (house: House) => unknown): boolean => {
      const [a, b] = [from, to].map((house) => offers(house, spot) && String(read(house)));
      return a !== b;
    };
    const odds = differs(({ pays }) => printedOdds(pays, spot));
    const limit = differs(({ pays }) => limitOf(pays, spot));
    return odds || limit ? [{ line, spot, odds, limit }] : [];
  });
}
