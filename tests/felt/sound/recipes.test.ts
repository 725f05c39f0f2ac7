import { expect, test } from 'vitest';
import { SAMPLE_RATE, SOUNDS, synthesise } from '../../../src/felt/sound/recipes';

test.each(SOUNDS)('the sound %s is short, audible, and ends in silence', (sound) => {
  const samples = synthesise(sound);
  const rings = sound === 'bell' || sound === 'gong';
  expect(samples.length / SAMPLE_RATE).toBeLessThan(rings ? 2 : 1);
  expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeGreaterThan(0.1);
  expect(Math.abs(samples.at(-1) ?? 1)).toBeLessThan(0.01);
});
