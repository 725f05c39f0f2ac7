import { dequal } from 'dequal/lite';

/** A copy as a file would hold it, without the fields that are `undefined`. IndexedDB keeps those fields. */
function jsonCopy(value: unknown): unknown {
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
}

/** Whether two values are the same JSON. Unlike with `dequal` alone, an `undefined` field equals a missing one. */
export function sameJson(a: unknown, b: unknown): boolean {
  return dequal(a, b) || dequal(jsonCopy(a), jsonCopy(b));
}

/** For lists that hold no `undefined` fields. */
export function beginsWith(whole: readonly unknown[], start: readonly unknown[]): boolean {
  return dequal(whole.slice(0, start.length), start);
}
