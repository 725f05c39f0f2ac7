import type { House } from '../procedure/house';
import { BET_KINDS, offers, spotsOf, type Offer } from '../rules/bets';
import { isFraction } from '../rules/odds';
import { limitOf, lineOf, LINES, printedOdds, type Line } from '../rules/pay-table';
import type { Spot } from '../rules/spots';

/** A line of the pay table, with one of the spots that it pays. */
export interface PayLine {
  readonly line: Line;
  readonly spot: Spot;
}

/** The lines that a house's layout has. */
export function linesOf(offer: Offer): PayLine[] {
  return LINES.flatMap((line) => {
    const spot = spotsOf(offer).find((each) => lineOf(each) === line);
    return spot ? [{ line, spot }] : [];
  });
}

export const EVERY_LINE: readonly PayLine[] = linesOf({ layout: 'macau', bets: BET_KINDS });

/** The lines on which a house pays a fraction, such as 3 to 2. */
export function fractionLines(house: House): PayLine[] {
  return linesOf(house).filter(({ spot }) => printedOdds(house.pays, spot).some(isFraction));
}

interface LineDifference extends PayLine {
  /** Both are true of a bet that only one house offers. */
  readonly odds: boolean;
  readonly limit: boolean;
}

export function comparePayLines(from: House, to: House): LineDifference[] {
  return EVERY_LINE.flatMap(({ line, spot }) => {
    const differs = (read: (house: House) => unknown): boolean => {
      const [a, b] = [from, to].map((house) => offers(house, spot) && JSON.stringify(read(house)));
      return a !== b;
    };
    const odds = differs(({ pays }) => printedOdds(pays, spot));
    const limit = differs(({ pays }) => limitOf(pays, spot));
    return odds || limit ? [{ line, spot, odds, limit }] : [];
  });
}
