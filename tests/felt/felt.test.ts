import { describe, expect, test } from 'vitest';
import { LIES } from '../../src/engine/dice';
import { restingDice, TRAY_RADIUS } from '../../src/felt/art/resting-dice';
import { interactiveAt, type Interactive } from '../../src/felt/interactive';
import { GLIDE_MS, Motion } from '../../src/felt/phaser/motion';
import type { Sprite } from '../../src/felt/picture';
import { SAMPLE_RATE, SOUNDS, synthesise } from '../../src/felt/sound/recipes';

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

  test('leaves nothing behind from an exit or an effect', () => {
    const motion = from([sprite('deck', 0), sprite('bet', 0)]);
    motion.show([sprite('deck', 0)], 0, true);
    motion.play([{ sprite: sprite('half', 0), frames: [{}, { x: 9 }], duration: 500, hides: 'deck' }], 0);
    expect(motion.frame(10).drawn.map(({ id }) => id)).toEqual(['effect:half', 'bet']);
    expect(motion.frame(500)).toMatchObject({ drawn: [{ id: 'deck' }], moving: false });
  });
});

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

test.each(LIES)('dice that land %s lie inside the tray, apart, and as the throw says', (lie) => {
  for (let scatter = 0; scatter < 1; scatter += 0.01) {
    const dice = restingDice({ faces: [2, 5, 6], lie, scatter });
    expect(dice.map(({ face }) => face)).toEqual([2, 5, 6]);
    expect(dice.filter(({ z }) => z > 1)).toHaveLength(lie === 'stacked' ? 1 : 0);
    expect(dice.filter(({ tilt }) => tilt !== 0)).toHaveLength(lie === 'cocked' ? 1 : 0);
    for (const [i, die] of dice.entries()) {
      expect(Math.hypot(die.x, die.y) + Math.SQRT1_2).toBeLessThan(TRAY_RADIUS);
      for (const other of dice.slice(i + 1))
        expect(Math.hypot(die.x - other.x, die.y - other.y, die.z - other.z)).toBeGreaterThanOrEqual(1);
    }
  }
});

test.each(SOUNDS)('the sound %s is short, audible, and ends in silence', (sound) => {
  const samples = synthesise(sound);
  const rings = sound === 'bell' || sound === 'gong';
  expect(samples.length / SAMPLE_RATE).toBeLessThan(rings ? 2 : 1);
  expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeGreaterThan(0.1);
  expect(Math.abs(samples.at(-1) ?? 1)).toBeLessThan(0.01);
});
