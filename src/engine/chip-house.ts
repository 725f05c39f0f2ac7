import * as v from 'valibot';
import { MOST_CHIPS } from './chip-stacks';
import { CHIP_COLOURS, type Chip, type ChipSet } from './chips';
import { integerSchema } from './integer-schema';
import type { Cents } from './money';

/** What a house of any game says about real chips. */
export interface ChipHouse {
  /** Their colours and values. Left out, they are the usual ones. */
  readonly chips?: ChipSet;
  /** The dealer calls a player's first bet of a high chip, as in "Black in action". */
  readonly callHighChips?: true;
}

export const MOST_KINDS_OF_CHIP = 8;
export const LARGEST_CHIP = 10_000_000;

function allDiffer(set: Chip[], field: keyof Chip): boolean {
  return new Set(set.map((chip) => chip[field])).size === set.length;
}

const chipSchema = v.strictObject({
  value: v.pipe(integerSchema(25, LARGEST_CHIP), v.multipleOf(25)),
  colour: v.picklist(CHIP_COLOURS),
});

export const chipHouseEntries = {
  chips: v.exactOptional(
    v.pipe(
      v.array(chipSchema),
      v.maxLength(MOST_KINDS_OF_CHIP),
      v.check((set) => [25, 100].every((needed) => set.some(({ value }) => value === needed)), 'smallChips'),
      v.check((set) => allDiffer(set, 'value'), 'sameChipValue'),
      v.check((set) => allDiffer(set, 'colour'), 'sameChipColour'),
      v.transform((set) => set.toSorted((a, b) => a.value - b.value)),
    ),
  ),
  callHighChips: v.exactOptional(v.literal(true)),
};

/** Whether a house's own chips can make its largest bet in a number that a move can list. */
export function chipsReach({ chips }: ChipHouse, largestBet: Cents): boolean {
  return !chips || chips.some(({ value }) => value * MOST_CHIPS >= largestBet);
}
