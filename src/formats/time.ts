import * as v from 'valibot';

/** Milliseconds, up to the most that a `Date` can hold. */
export const timeSchema: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
