import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AtlasPacker, type Slot } from '../../../src/felt/phaser/atlas-packer';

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
