import alea from 'seedrandom/lib/alea.js';

/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/**
 * One named stream of a seed. Streams do not affect each other, so a feature that draws from a new name
 * cannot change a stored round. Never rename a stream or change what is drawn from it.
 */
export function stream(seed: string, ...name: readonly (string | number)[]): Random {
  return alea(`${seed}\u0000${name.join('/')}`);
}

/** A whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1));
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = items.slice();
  for (let i = result.length - 1; i > 0; i--) {
    const j = between(random, 0, i);
    const held = result[i] as T;
    result[i] = result[j] as T;
    result[j] = held;
  }
  return result;
}
