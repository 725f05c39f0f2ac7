import { expect, test } from 'vitest';
import { USUAL_CHIPS, type ChipSet } from '../../src/engine/chips';
import { exerciseFor } from '../../src/engine/course';
import { isStackState, readStack } from '../../src/engine/stack-reading';
import { centsKeyed, withKey } from '../../src/features/learn/glance/keyed-sum';
import { lookFor } from '../../src/study/glance';
import type { Knowledge } from '../../src/study/knowledge';

const SMALLEST_SET: ChipSet = USUAL_CHIPS.slice(0, 2);
const WITH_PINK: ChipSet = [...SMALLEST_SET, { value: 250, colour: 'pink' }, { value: 2000, colour: 'yellow' }];

test.each([USUAL_CHIPS, SMALLEST_SET, WITH_PINK].map((chips) => ({ chips })))(
  'a stack is of the house’s chips, in order, and only its value passes',
  (house) => {
    for (let seed = 0; seed < 40; seed++) {
      const game = exerciseFor(readStack({}, 1, 2, 3), house, `${seed}`)!.game!;
      const state = game.start(house, {}, `${seed}`);
      if (!isStackState(state)) throw new Error('There is no stack.');
      expect(house.chips.map(({ value }) => value)).toEqual(expect.arrayContaining([...state.stack]));
      expect(state.stack).toEqual(state.stack.toSorted((a, b) => b - a));
      const value = state.stack.reduce((a, b) => a + b);
      const marksFor = (sum: number) =>
        game.step(state, { type: 'read', sum, at: 900 } as never).marks.map(({ id }) => id);
      expect([marksFor(value), marksFor(value + 100)]).toEqual([[], ['misread-stack']]);
    }
  },
);

test.each([
  ['65', 6500],
  ['7.5', 750],
  ['1.2.34', 123],
  ['.', 0],
  ['123456789', 123_456_700],
])('the keys %s make %i cents', (keys, cents) => {
  expect(centsKeyed([...keys].reduce(withKey, ''))).toBe(cents);
});

test('a beginner looks for five seconds, and a run of right answers brings that down to two', () => {
  const after = (streak: number) => new Map([['read-stack', { streak }]]) as unknown as Knowledge;
  expect([lookFor(new Map(), 1), lookFor(after(4), 1), lookFor(after(99), 1), lookFor(after(99), 3)]).toEqual([
    5000, 4000, 2000, 3000,
  ]);
});
