import { expect, test } from 'vitest';
import { stream } from '../../../src/engine/random';
import { distance, pointInFrame, type Point } from '../../../src/felt/geometry';
import { seatedSprites, type Seated } from '../../../src/felt/people/figure';
import { CAST_SIZE, lookOf, youngLookOf } from '../../../src/felt/people/looks';
import type { Sprite } from '../../../src/felt/picture';

function reachingFor(point: Point): Sprite[] {
  const hands: Seated['hands'] = [
    { x: -24, y: 53 },
    { ...point, grip: 'flat' },
  ];
  return seatedSprites({ id: 'p', look: lookOf(0), mood: 'calm', at: { x: 0, y: 0 }, turn: 0, scale: 1, hands });
}

/** A point along a limb, from its middle. */
function along(sprites: readonly Sprite[], id: string, y: number): Point {
  const limb = sprites.find((sprite) => sprite.id === id)!;
  return pointInFrame({ ...limb, angle: limb.angle!, scale: limb.scaleY! }, 0, y);
}

test('an arm never stretches, and stays joined at the elbow, wherever it reaches', () => {
  const random = stream('reach');
  for (let tries = 0; tries < 300; tries++) {
    const sprites = reachingFor({ x: random() * 1200 - 600, y: random() * 600 - 60 });
    for (const { scaleY } of sprites) expect(scaleY).toBeLessThanOrEqual(1);
    expect(distance(along(sprites, 'upper-arm-p-1', 27), along(sprites, 'forearm-p-1', -33))).toBeLessThan(0.01);
  }
});

test('someone leans only for what an arm cannot reach, and the hand then gets there', () => {
  const headOf = (sprites: readonly Sprite[]): number => sprites.find(({ id }) => id === 'p')!.y;
  const [near, far] = [
    { x: 30, y: 100 },
    { x: 30, y: 180 },
  ];
  expect(headOf(reachingFor(near))).toBe(headOf(reachingFor({ x: 24, y: 53 })));
  expect(headOf(reachingFor(far))).toBeGreaterThan(headOf(reachingFor(near)) + 40);
  for (const point of [near, far])
    expect(distance(along(reachingFor(point), 'forearm-p-1', 33), point)).toBeLessThan(1);
});

test('adults wear different colours, and none of them looks young', () => {
  const adults = Array.from({ length: CAST_SIZE }, (_, person) => lookOf(100 + person));
  expect(new Set(adults.map(({ coat }) => coat)).size).toBe(CAST_SIZE);
  expect(adults.map(({ age }) => age)).not.toContain('young');
  expect(youngLookOf(7).age).toBe('young');
});
