import { timesShown } from '../../../engine/dice';
import type { Cents } from '../../../engine/money';
import { betKindOf, PARITY_BETS, type ParityBet } from './bets';
import { leastCommonMultiple, ratioOf, roundDown, stakeUnit, winningsAt, type Odds, type Ratio } from './odds';
import { THROWS, TOTALS, wins, type Spot } from './spots';

/** The lines that every pay table has. Each total has its own, and a single number has one for each count of dice. */
export const USUAL_LINES = [
  'small-big',
  'odd-even',
  'single',
  'double',
  'two',
  'triple',
  'any-triple',
  'pair-single',
  'three',
  'four',
  ...TOTALS.map((sum) => `total-${sum}` as const),
] as const;
export const LINES = [...USUAL_LINES, ...PARITY_BETS] as const;
export type Line = (typeof LINES)[number];

/** The odds that Macau's order leaves to the house, within a range. The Macau table pays the least. */
export const MACAU_RANGES: Readonly<Partial<Record<Line, { readonly least: number; readonly most: number }>>> = {
  'total-5': { least: 18, most: 30 },
  'total-6': { least: 14, most: 18 },
  'total-15': { least: 14, most: 18 },
  'total-16': { least: 18, most: 30 },
};

/** The odds of a line, and the most that one bet on one of its spots may be. */
export interface Terms {
  readonly odds: Odds;
  readonly limit: Cents;
}

export interface PayTable {
  readonly lines: Readonly<Record<(typeof USUAL_LINES)[number], Terms> & Partial<Record<ParityBet, Terms>>>;
  /** What a single number pays when it shows on two dice, and on three. */
  readonly singleTwice: Odds;
  readonly singleThrice: Odds;
}

export function lineOf(spot: Spot): Line {
  const kind = betKindOf(spot);
  return kind === 'totals' ? (spot.id as Line) : kind;
}

function termsOf(table: PayTable, spot: Spot): Terms {
  return table.lines[lineOf(spot)] ?? { odds: 0, limit: 0 };
}

export function limitOf(table: PayTable, spot: Spot): Cents {
  return termsOf(table, spot).limit;
}

/** Every odds that a spot can pay. A single number has three: on one die, on two and on three. */
export function printedOdds(table: PayTable, spot: Spot): [Ratio, ...Ratio[]] {
  const odds = ratioOf(termsOf(table, spot).odds);
  return spot.kind === 'single' ? [odds, ratioOf(table.singleTwice), ratioOf(table.singleThrice)] : [odds];
}

const LOST: Ratio = { pays: 0, to: 1 };

/** What a spot pays on a throw; 0 to 1 when it loses. */
export function oddsOn(table: PayTable, spot: Spot, faces: readonly number[]): Ratio {
  if (!wins(spot, faces)) return LOST;
  return printedOdds(table, spot)[spot.kind === 'single' ? timesShown(faces, spot.numbers[0]) - 1 : 0] ?? LOST;
}

export function winningsOn(table: PayTable, spot: Spot, faces: readonly number[], stake: Cents): Cents {
  return winningsAt(oddsOn(table, spot, faces), stake);
}

/** Chips can pay any multiple of this bet exactly, whatever the throw. */
export function unitOf(table: PayTable, spot: Spot): Cents {
  return stakeUnit(printedOdds(table, spot));
}

/** The largest bet within the limit that chips can pay exactly. */
export function largestBet(table: PayTable, spot: Spot): Cents {
  return roundDown(limitOf(table, spot), unitOf(table, spot));
}

/** How many of the 216 throws win. */
export function winningThrowCount(spot: Spot): number {
  return THROWS.filter((faces) => wins(spot, faces)).length;
}

/** The share of each bet that the house keeps in the long run. Below 0, the player has the edge. */
export function edgeOf(table: PayTable, spot: Spot): number {
  // The sum is kept in whole numbers, so that a fair bet comes to exactly 0.
  const stake = printedOdds(table, spot).reduce((common, { to }) => leastCommonMultiple(common, to), 1);
  const kept = THROWS.reduce((sum, faces) => {
    const { pays, to } = oddsOn(table, spot, faces);
    return sum + (wins(spot, faces) ? -pays * (stake / to) : stake);
  }, 0);
  return kept / (stake * THROWS.length);
}

/** Limits are published in chips. Here a chip is a dollar. */
const CHIP = 100;
const TOTAL_LIMITS = [25, 50, 75, 100, 100, 100, 100, 100, 100, 100, 100, 100, 50, 25];

/** `totals` runs from 4 to 10; 17 down to 11 pay the same. The limits on Macau's extra bets are this project's own. */
function table(double: number, triple: number, anyTriple: number, singleThrice: number, totals: number[]): PayTable {
  const line = (odds: number, chips = 100): Terms => ({ odds, limit: chips * CHIP });
  const both = [...totals, ...totals.toReversed()];
  return {
    singleTwice: 2,
    singleThrice,
    lines: {
      'small-big': line(1),
      'odd-even': line(1),
      single: line(1),
      double: line(double),
      two: line(5),
      triple: line(triple, 10),
      'any-triple': line(anyTriple, 50),
      'pair-single': line(50, 25),
      three: line(30, 50),
      four: line(7),
      ...Object.fromEntries(TOTALS.map((sum, i) => [`total-${sum}`, line(both[i] ?? 0, TOTAL_LIMITS[i])])),
    },
  };
}

export const PAY_TABLES = {
  macau: table(8, 150, 24, 3, [50, 18, 14, 12, 8, 6, 6]),
  online: table(10, 180, 30, 10, [60, 30, 18, 12, 8, 7, 6]),
} as const;

/** The odds are those of a published online table. The limits are this project's own. */
export const PARITY_LINES: Readonly<Record<ParityBet, Terms>> = {
  'all-odd-even': { odds: 6, limit: 100 * CHIP },
  'two-odd-even': { odds: { pays: 3, to: 2 }, limit: 100 * CHIP },
};
