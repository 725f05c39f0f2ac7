import { expect, test } from 'vitest';
import type { AtlasImage } from '../../../src/felt/phaser/atlas';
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
