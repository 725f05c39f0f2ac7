import * as v from 'valibot';
import { integerSchema } from '../../../engine/integer-schema';
import { DOLLAR, type Cents } from '../../../engine/money';
import { PARITY_BETS } from '../rules/bets';
import { ratioOf, stakeUnit, type Odds } from '../rules/odds';
import { USUAL_LINES, type PayTable, type Terms } from '../rules/pay-table';

const MOST_LIMIT = 1_000_000 * DOLLAR;

const wholeOdds = integerSchema(1, 1000);
const fraction = v.strictObject({ pays: wholeOdds, to: integerSchema(2, 20) });
// A union would only say that neither form fits. This names the fault in the form that was meant.
const oddsSchema: v.GenericSchema<unknown, Odds> = v.lazy((input) =>
  typeof input === 'object' && input !== null ? fraction : wholeOdds,
);

function fieldOf(input: unknown, name: string): unknown {
  return typeof input === 'object' && input !== null ? (input as Record<string, unknown>)[name] : undefined;
}

/** A limit has to allow one bet that chips can pay exactly. Odds that are not valid are passed over. */
export function leastLimit(odds: readonly unknown[]): Cents {
  const unit = stakeUnit(odds.flatMap((each) => (v.is(oddsSchema, each) ? [ratioOf(each as Odds)] : [])));
  return Math.ceil(unit / DOLLAR) * DOLLAR;
}

function termsSchema(otherOdds: readonly unknown[] = []): v.GenericSchema<unknown, Terms> {
  return v.lazy((input) => {
    const least = leastLimit([fieldOf(input, 'odds'), ...otherOdds]);
    return v.strictObject({ odds: oddsSchema, limit: v.pipe(integerSchema(least, MOST_LIMIT), v.multipleOf(DOLLAR)) });
  });
}

/** The schema for `input`, in a house that has chosen `bets`. It needs a line for each of them. */
export function payTableSchema(input: unknown, bets: readonly unknown[]): v.GenericSchema<unknown, PayTable> {
  const terms = termsSchema();
  const lines = v.strictObject({
    ...v.entriesFromList(USUAL_LINES, terms),
    single: termsSchema([fieldOf(input, 'singleTwice'), fieldOf(input, 'singleThrice')]),
    ...Object.fromEntries(PARITY_BETS.map((line) => [line, bets.includes(line) ? terms : v.exactOptional(terms)])),
  });
  return v.strictObject({ lines, singleTwice: oddsSchema, singleThrice: oddsSchema });
}
