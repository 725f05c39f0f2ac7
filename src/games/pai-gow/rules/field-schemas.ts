import * as v from 'valibot';
import { integerSchema } from '../../../engine/integer-schema';
import type { Cents } from '../../../engine/money';
import { ACE } from './cards';

// Fields that a house, its way and its side bets all have. The message of each check names its words under
// `refusal.rule`.

export const MOST_CENTS = 1_000_000_000;

/** A sum that chips can make. */
export function chipSum(most: Cents = MOST_CENTS): v.GenericSchema<number> {
  return v.pipe(integerSchema(25, most), v.multipleOf(25));
}

export function limitsSchema(most: Cents = MOST_CENTS): v.GenericSchema<{ min: Cents; max: Cents }> {
  return v.pipe(
    v.strictObject({ min: chipSum(most), max: chipSum(most) }),
    v.forward(
      v.check(({ min, max }) => min <= max, 'belowMin'),
      ['max'],
    ),
  );
}

export const rankSchema: v.GenericSchema<number> = integerSchema(2, ACE);

export const rankRangeSchema: v.GenericSchema<{ from: number; to: number }> = v.pipe(
  v.strictObject({ from: rankSchema, to: rankSchema }),
  v.forward(
    v.check(({ from, to }) => from <= to, 'belowFrom'),
    ['to'],
  ),
);
