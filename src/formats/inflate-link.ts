import { inflateSync } from 'fflate';
import type { Facts } from '../engine/phrase';
import { InputError } from '../engine/input-error';

/** Unpacks the data of a link, or throws an InputError with these facts if it is broken or over `most` bytes. */
export function inflateLink(data: Uint8Array, most: number, facts: Facts = {}): Uint8Array {
  let bytes: Uint8Array;
  try {
    // Given a buffer, fflate drops whatever does not fit in it, so no link can fill the memory.
    bytes = inflateSync(data, { out: new Uint8Array(most + 1) });
  } catch {
    throw new InputError('brokenLink', facts);
  }
  if (bytes.length > most) throw new InputError('hugeLink', facts);
  return bytes;
}
