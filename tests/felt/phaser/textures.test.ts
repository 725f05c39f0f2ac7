import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { defer, flush } from '../../../src/felt/deferred-tasks';
import type { AtlasImage } from '../../../src/felt/phaser/atlas';
import { AtlasPacker, type Slot } from '../../../src/felt/phaser/atlas-packer';
import { Motion } from '../../../src/felt/phaser/motion';
import { Textures } from '../../../src/felt/phaser/textures';
import type { Art } from '../../../src/felt/picture';

const artOf = (key: string, side = 40): Art => ({ key, width: side, height: side, paint: () => undefined });

function counted() {
  const prints = new Set<unknown>();
  const print = () => {
    const made = { frame: {}, discard: () => prints.delete(made) };
    prints.add(made);
    return made as unknown as AtlasImage;
  };
  return { prints, textures: new Textures({ print }, 1) };
}

afterEach(() => vi.useRealTimers());

test('a thousand pieces of art leave only the latest behind, and those in use', () => {
  const { prints, textures } = counted();
  const felt = textures.hold(artOf('felt'));
  for (let n = 0; n < 1000; n++) {
    textures.hold(artOf(`sum:${n}`));
    textures.release(artOf(`sum:${n}`));
  }
  expect(prints.size).toBeLessThan(100);
  expect([0, 970].map((n) => textures.has(artOf(`sum:${n}`)))).toEqual([false, true]);
  expect(textures.hold(artOf('felt'))).toBe(felt);
  textures.clear();
  expect(prints.size).toBe(0);
});

test('a huge piece goes with its last user', () => {
  const { prints, textures } = counted();
  const cloth = artOf('cloth', 1000);
  textures.hold(cloth);
  textures.hold(cloth);
  textures.release(cloth);
  expect(prints.size).toBe(1);
  textures.release(cloth);
  expect(prints.size).toBe(0);
});

test('a thousand unrelated pictures leave only the last sprite behind', () => {
  const motion = new Motion();
  for (let n = 0; n < 1000; n++) {
    motion.show([{ id: `sum-${n}`, art: artOf(`sum:${n}`), depth: 0, x: 0, y: 0 }], n * 100, true);
    motion.frame(n * 100);
  }
  expect(motion.frame(200_000).drawn.map(({ id }) => id)).toEqual(['sum-999']);
});

test('pieces on a page never overlap or leave it, however they come and go', () => {
  const side = fc.integer({ min: 1, max: 200 });
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side, fc.boolean()), { minLength: 30, maxLength: 60 }), (pieces) => {
      const packer = new AtlasPacker(512);
      const held: (Slot & { right: number; bottom: number })[] = [];
      for (const [width, height, giveBack] of pieces) {
        if (giveBack && held.length > 0) packer.giveBack(held.shift()!);
        const slot = packer.take(width, height);
        if (!slot) continue;
        const [right, bottom] = [slot.x + width, slot.y + height];
        expect(Math.max(right, bottom)).toBeLessThanOrEqual(512);
        expect(held.filter((o) => o.x < right && slot.x < o.right && o.y < bottom && slot.y < o.bottom)).toEqual([]);
        held.push({ ...slot, right, bottom });
      }
      expect(packer.empty).toBe(held.length === 0);
    }),
    { seed: 1 },
  );
});

test('chores run in order and once each, and a hurried one does not run again', () => {
  vi.useFakeTimers();
  const done: string[] = [];
  const [save, draw, tell] = ['save', 'draw', 'tell'].map((name) => () => void done.push(name));
  for (const task of [save!, draw!, save!, tell!]) defer(task);
  flush(draw!);
  expect(done).toEqual(['draw']);
  vi.advanceTimersToNextTimer();
  expect(done).toEqual(['draw', 'save']);
  vi.runAllTimers();
  expect(done).toEqual(['draw', 'save', 'tell']);
});
