import { timesShown } from '../../../engine/dice';
import type { Cents } from '../../../engine/money';
import { THROWS, TOTALS, wins, type Spot } from './spots';

/** The lines of a pay table. Each total has its own, and a single number has one for each count of dice. */
export const LINES = [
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
export type Line = (typeof LINES)[number];

/** The odds that Macau's order leaves to the house, within a range. The Macau table pays the least. */
export const MACAU_RANGES: Readonly<Partial<Record<Line, { readonly least: number; readonly most: number }>>> = {
  'total-5': { least: 18, most: 30 },
  'total-6': { least: 14, most: 18 },
  'total-15': { least: 14, most: 18 },
  'total-16': { least: 18, most: 30 },
};

export interface PayTable {
  /** The odds, to 1, and the most that one bet on a spot may be. */
  readonly lines: Readonly<Record<Line, { readonly odds: number; readonly limit: Cents }>>;
  /** What a single number pays when it shows on two dice, and on three. */
  readonly singleTwice: number;
  readonly singleThrice: number;
}

export function lineOf({ id, kind }: Spot): Line {
  if (kind === 'small' || kind === 'big') return 'small-big';
  if (kind === 'odd' || kind === 'even') return 'odd-even';
  return kind === 'total' ? (id as Line) : kind;
}

function entry(table: PayTable, spot: Spot): { odds: number; limit: Cents } {
  return table.lines[lineOf(spot)] ?? { odds: 0, limit: 0 };
}

export function limitOf(table: PayTable, spot: Spot): Cents {
  return entry(table, spot).limit;
}

/** Every odds that a spot can pay, lowest first. */
export function printedOdds(table: PayTable, spot: Spot): number[] {
  const { odds } = entry(table, spot);
  return spot.kind === 'single' ? [odds, table.singleTwice, table.singleThrice] : [odds];
}

/** What a spot pays on a throw, to 1; 0 when it loses. */
export function oddsOn(table: PayTable, spot: Spot, faces: readonly number[]): number {
  if (!wins(spot, faces)) return 0;
  return printedOdds(table, spot)[spot.kind === 'single' ? timesShown(faces, spot.numbers[0]) - 1 : 0] ?? 0;
}

/** How many of the 216 throws win. */
export function winningThrowCount(spot: Spot): number {
  return THROWS.filter((faces) => wins(spot, faces)).length;
}

/** The share of each bet that the house keeps in the long run. Below 0, the player has the edge. */
export function edgeOf(table: PayTable, spot: Spot): number {
  return (
    THROWS.reduce((kept, faces) => kept + (wins(spot, faces) ? -oddsOn(table, spot, faces) : 1), 0) / THROWS.length
  );
}

/** Limits are published in chips. Here a chip is a dollar. */
const CHIP = 100;
const TOTAL_LIMITS = [25, 50, 75, 100, 100, 100, 100, 100, 100, 100, 100, 100, 50, 25];

/** `totals` runs from 4 to 10; 17 down to 11 pay the same. The limits on Macau's extra bets are this project's own. */
function table(double: number, triple: number, anyTriple: number, singleThrice: number, totals: number[]): PayTable {
  const line = (odds: number, chips = 100): { odds: number; limit: Cents } => ({ odds, limit: chips * CHIP });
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
