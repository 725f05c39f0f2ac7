import type { Cents } from '../../../engine/money';

/** Odds as a dealer says them. 3 to 2 pays 3 for every 2 that is bet. */
export interface Ratio {
  readonly pays: number;
  readonly to: number;
}

/** A plain number is odds to 1. */
export type Odds = number | Ratio;

const SMALLEST_CHIP: Cents = 25;

export function ratioOf(odds: Odds): Ratio {
  return typeof odds === 'number' ? { pays: odds, to: 1 } : odds;
}

export function isFraction({ to }: Ratio): boolean {
  return to !== 1;
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export function leastCommonMultiple(a: number, b: number): number {
  return (a * b) / greatestCommonDivisor(a, b);
}

/** The smallest bet that chips can pay exactly at all of these odds. So can they any multiple of it. */
export function stakeUnit(odds: readonly Ratio[]): Cents {
  const divisors = odds.map(({ pays, to }) => to / greatestCommonDivisor(pays, to));
  return SMALLEST_CHIP * divisors.reduce(leastCommonMultiple, 1);
}

export function roundDown(sum: Cents, unit: Cents): Cents {
  return Math.floor(sum / unit) * unit;
}

/** The winnings, without the stake. What is less than the smallest chip is not paid. */
export function winningsAt({ pays, to }: Ratio, stake: Cents): Cents {
  return roundDown((stake * pays) / to, SMALLEST_CHIP);
}
