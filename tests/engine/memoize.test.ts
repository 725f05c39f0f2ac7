import { expect, test, vi } from 'vitest';
import { memoize } from '../../src/engine/memoize';

test('equal arguments are worked out once, even when the answer is null', () => {
  const work = vi.fn(({ n }: { n: number }) => (n > 0 ? n : null));
  const remembered = memoize(work);
  expect([0, 1, 0, 1].map((n) => remembered({ n }))).toEqual([null, 1, null, 1]);
  expect(work).toHaveBeenCalledTimes(2);
});

test('old answers are let go', () => {
  const work = vi.fn((n: number) => n);
  const remembered = memoize(work);
  for (let n = 0; n < 20; n++) remembered(n);
  expect([remembered(19), remembered(0)]).toEqual([19, 0]);
  expect(work).toHaveBeenCalledTimes(21);
});
