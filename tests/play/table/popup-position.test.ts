import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Box } from '../../../src/felt/table';
import { fitBeside, positionBeside, positionClearOf } from '../../../src/play/table/popup-position';

const PHONE = { width: 700, height: 336 };
const WHOLE = { x: 0, y: 0, ...PHONE };

const thing = fc.record({ x: fc.nat(640), y: fc.nat(276), width: fc.constant(60), height: fc.constant(60) });

function apart(a: Box, b: Box): boolean {
  return a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
}

function onStage({ x, y, width, height }: Box): boolean {
  return x >= 0 && y >= 0 && x + width <= PHONE.width && y + height <= PHONE.height;
}

describe('on a phone', () => {
  it('the table moves so that all that it shows is clear of a card at its side or its foot', () => {
    const rooms = fc.constantFrom({ ...PHONE, width: 390 }, { ...PHONE, height: 180 });
    fc.assert(
      fc.property(fc.array(thing, { minLength: 1, maxLength: 7 }), rooms, (boxes, room) => {
        const { x, y, scale } = fitBeside(boxes, PHONE, room);
        for (const box of boxes) {
          expect(Math.min(x + box.x * scale, y + box.y * scale)).toBeGreaterThan(-0.01);
          expect(x + (box.x + box.width) * scale).toBeLessThan(room.width + 0.01);
          expect(y + (box.y + box.height) * scale).toBeLessThan(room.height + 0.01);
        }
      }),
      { seed: 1 },
    );
  });

  it('a menu stays on the table and off its own object', () => {
    const size = { width: 240, height: 300 };
    fc.assert(
      fc.property(thing, (near) => {
        const menu = { ...positionBeside(near, size, PHONE), ...size };
        expect([onStage(menu), apart(menu, near)]).toEqual([true, true]);
      }),
      { seed: 1 },
    );
  });

  it('a slip card stays on the table and off the place of the retry', () => {
    const size = { width: 300, height: 130 };
    fc.assert(
      fc.property(thing, (retry) => {
        const card = { ...positionClearOf([retry], [WHOLE], size, PHONE), ...size };
        expect([onStage(card), apart(card, retry)]).toEqual([true, true]);
      }),
      { seed: 1 },
    );
  });
});
