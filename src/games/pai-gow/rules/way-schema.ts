import * as v from 'valibot';
import { ACE } from './cards';
import {
  CONDITIONS,
  GROUP_SIZES,
  groupsOf,
  MAX_EXCEPTIONS,
  needsMadeHand,
  playsOf,
  SHAPE_NAMES,
  type Exception,
  type HandGroup,
} from './exceptions';
import { PAIR_OVER_MADE, type HouseWay } from './house-way';
import { CELLS, GRID_CELLS, ROW_CELLS } from './house-way-grid';

const LONGEST_NAME = 60;

// The message of each check names its words under `refusal.rule`.
export const nameSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.trim(),
  v.minLength(1),
  v.maxLength(LONGEST_NAME),
  // Double braces would be taken for a blank in the sentence that quotes the name.
  v.check((name) => !/[\p{Cc}\p{Cs}]|\{\{/u.test(name), 'plainName'),
);

/** Spaces are allowed between the letters, so that a person can find a row. */
function cells(count: number): v.GenericSchema<string> {
  const letters = new RegExp(`^[${Object.values(CELLS).join('')}]*$`);
  return v.pipe(
    v.string(),
    v.transform((text) => text.replaceAll(' ', '')),
    v.length(count),
    v.check((text) => letters.test(text), 'cellLetters'),
  );
}

const rank = v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(ACE));
const range = v.pipe(
  v.strictObject({ from: rank, to: rank }),
  v.forward(
    v.check(({ from, to }) => from <= to, 'belowFrom'),
    ['to'],
  ),
);
const PARTS = [...Object.keys(GROUP_SIZES), 'top-single'] as HandGroup[];

const exceptionSchema: v.GenericSchema<unknown, Exception> = v.pipe(
  v.strictObject({
    name: nameSchema,
    shape: v.picklist(SHAPE_NAMES),
    ranks: v.strictObject(v.entriesFromList(PARTS, v.exactOptional(range))),
    made: v.picklist(CONDITIONS),
    joker: v.picklist(CONDITIONS),
    low: v.picklist([...new Set(SHAPE_NAMES.flatMap(playsOf))]),
  }),
  v.forward(
    v.check(
      ({ shape, ranks }) => Object.keys(ranks).every((part) => groupsOf(shape).includes(part as HandGroup)),
      'notInShape',
    ),
    ['ranks'],
  ),
  v.forward(
    v.check(({ shape, low }) => playsOf(shape).includes(low), 'notInShape'),
    ['low'],
  ),
  v.forward(
    v.check(({ made, low }) => made !== 'without' || !needsMadeHand(low), 'needsMade'),
    ['low'],
  ),
);

export const waySchema: v.GenericSchema<unknown, HouseWay> = v.strictObject({
  name: nameSchema,
  twoPair: cells(GRID_CELLS),
  quads: cells(ROW_CELLS),
  pairOverMade: v.picklist(PAIR_OVER_MADE),
  splitFourAces: v.boolean(),
  keepFullHouse: v.boolean(),
  madeOverTwoPair: v.boolean(),
  exceptions: v.optional(v.pipe(v.array(exceptionSchema), v.maxLength(MAX_EXCEPTIONS)), []),
});
