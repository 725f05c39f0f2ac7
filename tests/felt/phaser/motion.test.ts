import { describe, expect, test } from 'vitest';
import { GLIDE_MS, Motion } from '../../../src/felt/phaser/motion';
import type { Sprite } from '../../../src/felt/picture';

function sprite(id: string, x: number, more: Partial<Sprite> = {}): Sprite {
  return { id, x, y: 0, depth: 0, art: { key: id, width: 10, height: 10, paint: () => undefined }, ...more };
}

describe('motion', () => {
  const from = (picture: readonly Sprite[]): Motion => {
    const motion = new Motion();
    motion.show(picture, 0, false);
    return motion;
  };

  test('changes course in mid-glide without a jump, then comes to rest', () => {
    const motion = from([sprite('a', 0)]);
    motion.show([sprite('a', 100)], 0, true);
    const midway = motion.frame(100).drawn[0]?.x;
    expect(midway).toBeGreaterThan(0);
    motion.show([sprite('a', -50)], 100, true);
    expect(motion.frame(100)).toMatchObject({ drawn: [{ x: midway }], moving: true });
    expect(motion.frame(100 + GLIDE_MS)).toMatchObject({ drawn: [{ x: -50 }], moving: false });
  });

  test('goes on from where it is when its speed changes', () => {
    const motion = from([sprite('a', 0)]);
    motion.show([sprite('a', 100)], 0, true);
    const midway = motion.frame(GLIDE_MS / 2).drawn[0]?.x;
    motion.setSpeed(0.5, GLIDE_MS / 2);
    expect(motion.frame(GLIDE_MS / 2).drawn[0]?.x).toBe(midway);
    expect([motion.frame(GLIDE_MS * 1.4).moving, motion.frame(GLIDE_MS * 1.5).moving]).toEqual([true, false]);
  });

  test('stays at rest when the same picture is shown again', () => {
    const motion = from([sprite('a', 5)]);
    motion.show([sprite('a', 5)], 50, true);
    expect(motion.frame(50).moving).toBe(false);
  });

  test('starts a sprite where the one that it replaces was', () => {
    const motion = from([sprite('stack', 40)]);
    motion.show([sprite('hand', 200, { from: 'stack' })], 0, true);
    expect(motion.frame(0).drawn).toMatchObject([{ id: 'hand', x: 40 }]);
  });

  test('lets new art be late only while its sprite is on its way, and never on an effect', () => {
    const motion = from([sprite('bet', 0), sprite('held', 0)]);
    const card = sprite('card', 9, { from: { x: 0 }, back: sprite('back', 0).art });
    motion.show([sprite('bet', 50), sprite('held', 50, { instant: true }), card], 0, true);
    motion.play([{ sprite: sprite('half', 0), frames: [{}, { x: 9 }], duration: 500 }], 0);
    const passingAt = (part: number): string[] =>
      motion.frame(GLIDE_MS * part).drawn.flatMap(({ id, passing }) => (passing ? [id] : []));
    expect([0.1, 0.9, 1].map(passingAt)).toEqual([['bet', 'card'], ['bet'], []]);
  });

  test('leaves nothing behind from an exit or an effect', () => {
    const motion = from([sprite('deck', 0), sprite('bet', 0)]);
    motion.show([sprite('deck', 0)], 0, true);
    motion.play([{ sprite: sprite('half', 0), frames: [{}, { x: 9 }], duration: 500, hides: 'deck' }], 0);
    expect(motion.frame(10).drawn.map(({ id }) => id)).toEqual(['effect:half', 'bet']);
    expect(motion.frame(500)).toMatchObject({ drawn: [{ id: 'deck' }], moving: false });
  });
});
