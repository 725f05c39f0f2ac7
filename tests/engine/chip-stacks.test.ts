import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { chipHouseEntries } from '../../src/engine/chip-house';
import { exchangeChips } from '../../src/engine/chip-rack';
import { colourForColour, isConversion, mixedStack, takeWithChange } from '../../src/engine/chip-stacks';
import { USUAL_CHIPS } from '../../src/engine/chips';
import { stream } from '../../src/engine/random';
import { readHouse } from '../../src/formats/house-file';
import { houseRules as paiGow } from '../../src/games/pai-gow/procedure/house-rules';
import { houseRules as sicBo } from '../../src/games/sic-bo/procedure/house-rules';
import { chipSets, total } from '../games/chip-houses';

const [COIN, WHITE, RED, GREEN, BLACK, PURPLE] = [25, 100, 500, 2500, 10_000, 50_000];
const times = (count: number, chip: number) => Array<number>(count).fill(chip);

test('a bet makes its sum in the house’s chips', () => {
  fc.assert(
    fc.property(chipSets, fc.integer({ min: 1, max: 2000 }), fc.string(), (set, quarters, seed) => {
      const stack = mixedStack(stream(seed), quarters * 25, set);
      expect(total(stack)).toBe(quarters * 25);
      expect(set.map(({ value }) => value)).toEqual(expect.arrayContaining([...new Set(stack)]));
    }),
    { seed: 1 },
  );
});

test('a usual bet is stacked in several ways, and none has over twelve chips', () => {
  const stacks = Array.from({ length: 100 }, (_, i) => mixedStack(stream(`s${i}`), 13_500, USUAL_CHIPS));
  expect(new Set(stacks.map(String)).size).toBeGreaterThan(3);
  expect(Math.max(...stacks.map(({ length }) => length))).toBeLessThanOrEqual(12);
});

test('a pay keeps the bet’s colours, and breaks only its last chip for commission', () => {
  expect(colourForColour(times(7, RED), 3325, USUAL_CHIPS)).toEqual([...times(6, RED), ...times(3, WHITE), COIN]);
});

test.each([
  ['black in greens', [BLACK], times(4, GREEN), true],
  ['five blacks in one purple', times(5, BLACK), [PURPLE], true],
  ['two blacks both broken for $10 commission', [BLACK, BLACK], [...times(7, GREEN), ...times(3, RED)], true],
  ['one of two blacks broken for it', [BLACK, BLACK], [BLACK, ...times(3, GREEN), ...times(3, RED)], false],
  ['a lone black broken for it', [BLACK], [...times(3, GREEN), ...times(4, RED)], false],
  ['four greens in one black', times(4, GREEN), [BLACK], false],
  ['the green on a black in reds', [BLACK, GREEN], [BLACK, ...times(5, RED)], false],
])('paying %s', (_, bet, pay, converts) => expect(isConversion(bet, pay)).toBe(converts));

test.each([
  [[GREEN], 125, [GREEN], [...times(4, RED), ...times(3, WHITE), ...times(3, COIN)]],
  [[GREEN, RED, WHITE], 175, [RED], [...times(3, WHITE), COIN]],
  [[BLACK, RED], 500, [RED], []],
])('from %j, a commission of %i takes %j and gives %j back', (stack, sum, chips, change) =>
  expect(takeWithChange(stack, sum, USUAL_CHIPS)).toEqual({ chips, change }),
);

test('the floor brings a stack of twenty when a tube cannot cover a pay', () => {
  const rack = { tubes: { [RED]: 2, [GREEN]: 5 }, brought: 0 };
  expect(exchangeChips(rack, [GREEN], times(3, RED))).toEqual({ tubes: { [RED]: 19, [GREEN]: 6 }, brought: 10_000 });
});

test.each([
  ['smallChips', USUAL_CHIPS.slice(1)],
  ['sameChipValue', [...USUAL_CHIPS, { value: RED, colour: 'pink' }]],
  ['sameChipColour', [...USUAL_CHIPS, { value: 200, colour: 'red' }]],
])('a house’s chips are refused for %s', (message, chips) =>
  expect(v.safeParse(chipHouseEntries.chips, chips).issues).toMatchObject([{ message }]),
);

test('a house’s chips may be listed in any order', () => {
  expect(v.parse(chipHouseEntries.chips, USUAL_CHIPS.toReversed())).toEqual(USUAL_CHIPS);
});

test('the usual pay is never a conversion, whatever the commission', () => {
  fc.assert(
    fc.property(chipSets, fc.integer({ min: 1, max: 400 }), fc.integer({ min: 0, max: 20 }), (set, fives, percent) => {
      const bet = mixedStack(stream('bet'), fives * RED, set);
      const net = fives * RED - Math.ceil((fives * RED * percent) / 2500) * 25;
      expect(isConversion(bet, colourForColour(bet, net, set))).toBe(false);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a house is refused if its chips are too small for its limits', () => {
  const chips = USUAL_CHIPS.slice(0, 2);
  const upTo = (most: number) => [
    () => readHouse({ ...paiGow.base, chips, limits: { min: RED, max: most } }, paiGow),
    () => {
      const { pays } = sicBo.base;
      const lines = { ...pays.lines, 'small-big': { odds: 1, limit: most } };
      return readHouse({ ...sicBo.base, chips, pays: { ...pays, lines } }, sicBo);
    },
  ];
  for (const read of upTo(100_000)) expect(read().chips).toEqual(chips);
  for (const read of upTo(100_100))
    expect(read).toThrow(
      expect.objectContaining({ facts: expect.objectContaining({ field: expect.stringContaining('chips') }) }),
    );
});
