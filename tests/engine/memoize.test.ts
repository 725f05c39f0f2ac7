import { expect, test, vi } from 'vitest';
import { memoize, memoizeByValue } from '../../src/engine/memoize';
import { between, stream } from '../../src/engine/random';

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

test('by value, the answer is always that of the work, which is done only for a call that is not among the last few', () => {
  const work = vi.fn((place: number, hand: { cards: number[] }) => `${place}:${hand.cards.join()}`);
  const remembered = memoizeByValue(3, work);
  const random = stream('memoize');
  let recent: string[] = [];
  for (let call = 0; call < 500; call++) {
    const [place, cards] = [between(random, 0, 1), [between(random, 0, 1), 5].slice(0, between(random, 1, 2))];
    const expected = `${place}:${cards.join()}`;
    work.mockClear();
    expect(remembered(place, { cards })).toBe(expected);
    expect(work).toHaveBeenCalledTimes(recent.includes(expected) ? 0 : 1);
    recent = [...recent.filter((each) => each !== expected), expected].slice(-3);
  }
});
