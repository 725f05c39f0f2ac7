import { describe, expect, test } from 'vitest';
import { CHIP_COLOURS, USUAL_CHIPS } from '../../../src/engine/chips';
import { LOOKS } from '../../../src/felt/chips/art/looks';
import { provedArt, stackArt } from '../../../src/felt/chips/art/stack';
import { describeProved, describeStack, describeTubes } from '../../../src/felt/chips/describe';
import { countAt, riseFor } from '../../../src/felt/chips/layout/gauge';
import { pilesOf } from '../../../src/felt/chips/layout/piles';
import { baysOf } from '../../../src/felt/chips/layout/tubes';
import { NO_WORK, readWorking } from '../../../src/felt/chips/working';

const [COIN, WHITE, RED, GREEN, BLACK, PURPLE] = [25, 100, 500, 2500, 10_000, 50_000];
const BOX = { x: 0, y: 0, width: 432, height: 80 };

function many(count: number, chip: number): number[] {
  return Array(count).fill(chip);
}

test.each([
  [RED, 3, '3~'],
  [RED, 5, '5~'],
  [RED, 6, '3 3~'],
  [RED, 7, '3 3~ 1~'],
  [RED, 8, '4 4~'],
  [RED, 9, '4 4~ 1~'],
  [RED, 20, '5 5 5 5~'],
  [GREEN, 6, '4~ 2~'],
  [GREEN, 20, '4 4 4 4 4~'],
])('chips of %i cents: %i are cut as %s, where ~ is spread', (chip, count, cut) => {
  expect(
    pilesOf(many(count, chip))
      .map((pile) => `${pile.count}${pile.spread ? '~' : ''}`)
      .join(' '),
  ).toBe(cut);
});

test('a screen reader hears what lies on what, and no sum', () => {
  expect(describeStack([GREEN, GREEN, RED, RED, RED], USUAL_CHIPS)).toBe('three red on two green');
  expect(describeStack([RED, GREEN, COIN], USUAL_CHIPS)).toBe('one coin on one green on one red');
  expect(describeProved([...many(6, RED), GREEN], USUAL_CHIPS)).toBe('cut into one green, three red, three red');
  expect(describeTubes({ chip: RED, count: 47 }, USUAL_CHIPS)).toBe('red: two stacks of twenty, and seven more');
});

test('no two colours share an edge pattern', () => {
  expect(new Set(CHIP_COLOURS.map((colour) => JSON.stringify(LOOKS[colour].pattern))).size).toBe(CHIP_COLOURS.length);
});

test('chips that look different never share a painted picture', () => {
  const blueOnes = USUAL_CHIPS.map((chip) => (chip.value === WHITE ? ({ ...chip, colour: 'blue' } as const) : chip));
  const stacks = [[RED], [RED, RED], [RED, WHITE], [WHITE, RED], many(80, RED), many(100, RED)];
  const keys = [
    ...stacks.map((stack) => stackArt(stack, USUAL_CHIPS).key),
    stackArt([RED, WHITE], blueOnes).key,
    provedArt([RED, RED], USUAL_CHIPS).key,
  ];
  expect(new Set(keys).size).toBe(keys.length);
});

describe('the rack', () => {
  const counts = { [COIN]: 40, [WHITE]: 70, [RED]: 130, [GREEN]: 60, [BLACK]: 40, [PURPLE]: 0 };
  const bays = baysOf({ box: BOX, set: USUAL_CHIPS, counts });

  test('has its highest values in the middle', () => {
    expect(bays.map(({ chip }) => chip)).toEqual([COIN, RED, BLACK, PURPLE, GREEN, WHITE]);
  });

  test('empties its outer tubes first', () => {
    expect(bays.map(({ tubes }) => tubes.map(({ count }) => count))).toEqual([
      [40],
      [10, 60, 60],
      [40],
      [0],
      [60],
      [60, 10],
    ]);
  });

  test('keeps each colour in one place while it is dealt from', () => {
    const boxes = (red: number) =>
      baysOf({ box: BOX, set: USUAL_CHIPS, counts: { ...counts, [RED]: red }, even: true }).map(({ box }) => box);
    expect(boxes(300)).toEqual(boxes(5));
  });
});

test('a pull finds every number up to twenty, and up to five it may be 12 units out', () => {
  for (const chip of [RED, GREEN]) {
    for (let count = 1; count <= 20; count++) {
      const slack = count <= 5 ? 11.9 : 4;
      expect([-slack, slack].map((off) => countAt(chip, riseFor({ chip, count }) + off))).toEqual([count, count]);
    }
    expect(countAt(chip, 2000)).toBe(20);
  }
});

test.each([
  null,
  'chips',
  { ...NO_WORK, takings: [{ chip: 300, count: 1 }] },
  { ...NO_WORK, takings: [{ chip: RED, count: -1 }] },
  { ...NO_WORK, takings: [{ chip: RED, count: 1e9 }] },
  { ...NO_WORK, taken: { from: 'pool', chips: [7] } },
])('a saved working stack of %j is dropped', (saved) => {
  expect(readWorking(saved, USUAL_CHIPS)).toEqual(NO_WORK);
});
