import { inflateSync } from 'fflate';
import { InputError } from '../engine/input-error';
import type { Facts } from '../engine/phrase';

/** Unpacks the data of a link. Throws an InputError with these facts if it is broken or larger than `maxBytes`. */
export function inflateLink(data: Uint8Array, maxBytes: number, facts: Facts = {}): Uint8Array {
  let bytes: Uint8Array;
  try {
    // Given a buffer, fflate drops whatever does not fit in it, so no link can fill the memory.
    bytes = inflateSync(data, { out: new Uint8Array(maxBytes + 1) });
  } catch {
    throw new InputError('brokenLink', facts);
  }
  if (bytes.length > maxBytes) throw new InputError('hugeLink', facts);
  return bytes;
}
