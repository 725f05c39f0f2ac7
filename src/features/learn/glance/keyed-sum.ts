import type { Cents } from '../../../engine/money';

export const ERASE = 'Backspace';

/** In the order of a phone's keys, and named as a keyboard names them. */
export const KEYS: readonly string[] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '0', ERASE];

const SUM = /^\d{0,7}(\.\d{0,2})?$/;

/** A key that would not leave a sum of dollars and cents does nothing. */
export function withKey(keyed: string, key: string): string {
  if (key === ERASE) return keyed.slice(0, -1);
  return SUM.test(keyed + key) ? keyed + key : keyed;
}

export function centsKeyed(keyed: string): Cents {
  return Math.round(Number(`0${keyed}`) * 100);
}
