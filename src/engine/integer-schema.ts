import * as v from 'valibot';

/** The schema of a whole number from `min` to `max`, both included. */
export function integerSchema(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
