import { expect, test } from 'vitest';
import { interactiveAt, type Interactive } from '../../src/felt/interactive';

test('a small thing takes touches over a full target, but not from a neighbour that is really touched', () => {
  const thing = (id: string, x: number, width: number): Interactive => ({
    id,
    label: id,
    box: { x, y: 0, width, height: 10 },
    tap: [],
  });
  const things = [thing('small', 0, 10), thing('wide', 15, 200)];
  expect([-16, -18, 20].map((x) => interactiveAt(things, { x, y: 5 }, 44)?.id)).toEqual(['small', undefined, 'wide']);
});
