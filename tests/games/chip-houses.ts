import fc from 'fast-check';
import { CHIP_COLOURS, USUAL_CHIPS, type ChipSet } from '../../src/engine/chips';

const OTHER_VALUES = [200, 250, 500, 2000, 2500, 10_000, 50_000, 100_000];

/** Any set that a house may have, smallest first. */
export const chipSets: fc.Arbitrary<ChipSet> = fc.oneof(
  fc.constant(USUAL_CHIPS),
  fc
    .tuple(
      fc.subarray(OTHER_VALUES, { minLength: 1, maxLength: 6 }),
      fc.shuffledSubarray([...CHIP_COLOURS], { minLength: 8 }),
    )
    .map(([values, colours]) => [25, 100, ...values].map((value, at) => ({ value, colour: colours[at]! }))),
);

export function withChipSettings<House>(houses: fc.Arbitrary<House>): fc.Arbitrary<House> {
  const settings = fc.record({ chips: chipSets, callHighChips: fc.constant(true) }, { requiredKeys: [] });
  return fc.tuple(houses, settings).map(([house, more]) => ({ ...house, ...more }));
}

export const total = (chips: readonly number[]) => chips.reduce((sum, chip) => sum + chip, 0);

export const valueOfTubes = (tubes: Record<number, number>) =>
  total(Object.entries(tubes).map(([chip, count]) => Number(chip) * count));
