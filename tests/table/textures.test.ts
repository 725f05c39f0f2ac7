import type Phaser from 'phaser';
import { afterEach, expect, test, vi } from 'vitest';
import { Motion } from '../../src/felt/motion';
import type { Art } from '../../src/felt/picture';
import { Textures } from '../../src/felt/textures';

const artOf = (key: string): Art => ({ key, width: 40, height: 40, paint: () => undefined });

afterEach(() => vi.unstubAllGlobals());

test('a thousand unrelated pictures leave only a few textures, and no sprite, behind', () => {
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });
  const held = new Map<string, unknown>();
  const manager = {
    create: (key: string) => held.set(key, { key, add: () => undefined }).get(key),
    remove: (key: string) => held.delete(key),
  };
  const textures = new Textures(manager as unknown as Phaser.Textures.TextureManager);
  const motion = new Motion();
  for (let n = 0; n < 1000; n++) {
    motion.show([{ id: `sum-${n}`, art: artOf(`sum:${n}`), depth: 0, x: 0, y: 0 }], n * 100, true);
    textures.beginFrame(1);
    for (const { art } of motion.frame(n * 100).drawn) textures.textureOf(art);
    textures.endFrame();
  }
  expect(held.size).toBeLessThan(60);
  expect([...held.keys()]).toContain('sum:970@1');
  textures.beginFrame(2);
  textures.textureOf(artOf('sum:999'));
  textures.endFrame();
  expect([...held.keys()]).toEqual(['sum:999@2']);
  expect(motion.frame(200_000).drawn.map(({ id }) => id)).toEqual(['sum-999']);
});
