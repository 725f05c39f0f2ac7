import * as v from 'valibot';
import { CELLS, GRID_CELLS, ROW_CELLS } from './cells';
import { PAIR_OVER_MADE, type HouseWay } from './house-way';

const LONGEST_NAME = 60;

function cells(count: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.length(count), v.regex(new RegExp(`^[${Object.values(CELLS).join('')}]*$`)));
}

export const waySchema: v.GenericSchema<HouseWay> = v.strictObject({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(LONGEST_NAME)),
  twoPair: cells(GRID_CELLS),
  quads: cells(ROW_CELLS),
  pairOverMade: v.picklist(PAIR_OVER_MADE),
  splitFourAces: v.boolean(),
  keepFullHouse: v.boolean(),
  madeOverTwoPair: v.boolean(),
});
