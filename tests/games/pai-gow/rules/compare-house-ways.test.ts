import { expect, test } from 'vitest';
import { stream } from '../../../../src/engine/random';
import { compareSteps } from '../../../../src/games/pai-gow/course/compare-steps';
import { DEFAULT_HOUSE, HOUSES } from '../../../../src/games/pai-gow/procedure/house';
import { formatCard } from '../../../../src/games/pai-gow/rules/cards';
import { compareWays, drawDifferingHand } from '../../../../src/games/pai-gow/rules/compare-house-ways';
import { houseSplit, order, splits } from './oracle';

const steps = (...houses: Parameters<typeof compareSteps>): string[] => compareSteps(...houses).map(({ step }) => step);

test('the built-in houses differ in just the steps that they are known for', () => {
  expect(steps(DEFAULT_HOUSE, DEFAULT_HOUSE)).toEqual([]);
  expect(new Set(steps(DEFAULT_HOUSE, HOUSES['atlantic-city']))).toEqual(new Set(['deliver']));
  expect(new Set(steps(DEFAULT_HOUSE, HOUSES['las-vegas-school']))).toEqual(new Set(['deal', 'head-tail']));
});

test('banking or Fortune that only one house has is one difference, either way round', () => {
  const plain = { ...DEFAULT_HOUSE, banking: 'off', fortune: null } as const;
  expect(steps(DEFAULT_HOUSE, plain).toSorted()).toEqual(['bank', 'side-bets']);
  expect(steps(plain, DEFAULT_HOUSE).toSorted()).toEqual(['bank', 'side-bets']);
});

test('a way does not differ from itself', () => {
  const differences = compareWays(DEFAULT_HOUSE, DEFAULT_HOUSE);
  expect(differences).toEqual([]);
  expect(drawDifferingHand(differences, DEFAULT_HOUSE, DEFAULT_HOUSE, stream('none'))).toBeNull();
});

test('the school way differs from Las Vegas by the known counts, and every hand drawn is one of those', () => {
  const school = HOUSES['las-vegas-school'];
  const differences = compareWays(DEFAULT_HOUSE, school);
  // `two-pair-split`, `pair-over-made` and `four-aces-split` in the two ways' columns.
  expect(differences.map(({ hands }) => hands)).toEqual([25_418_880 - 25_030_080, 849_168 - 791_640, 14_740]);
  expect(differences[0]!.cells).toEqual([
    [11, 6],
    [12, 6],
    [13, 6],
  ]);

  const random = stream('differing');
  const hands = Array.from({ length: 200 }, () =>
    drawDifferingHand(differences, DEFAULT_HOUSE, school, random)!.map(formatCard),
  );
  for (const hand of hands) {
    const [old, now] = ['las-vegas', 'school'].map((way) => houseSplit(hand, splits(hand, 'second'), way));
    expect(order(old!.low, now!.low)).not.toBe(0);
  }
  expect(new Set(hands.map((hand) => hand.toSorted().join())).size).toBeGreaterThan(190);
});
