import { InputError } from '../engine/input-error';

const PACKED_VERSION = 2;
/** A round's address holds its house, and a server may refuse an address of 16,000 characters. */
export const MAX_PACKED_LENGTH = 12_000;

/**
 * A packed house is five parts between dots: version, game, name, data and checksum. All but the data can be read
 * without the game's code.
 */
export interface PackedParts {
  readonly version: number;
  readonly game: string;
  readonly name: string;
  readonly data: Uint8Array;
  readonly checksum: string;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
}

/** Tells a packed house from the name of a built-in one, which never starts with a number and a dot. */
export function isPacked(text: string): boolean {
  return /^\d{1,6}\./.test(text);
}

export function joinParts({ version, game, name, data, checksum }: PackedParts): string {
  return [version, game, toBase64(new TextEncoder().encode(name)), toBase64(data), checksum].join('.');
}

export function splitParts(packed: string): PackedParts {
  if (packed.length > MAX_PACKED_LENGTH) throw new InputError('hugeLink');
  const version = isPacked(packed) ? parseInt(packed, 10) : 0;
  if (version > PACKED_VERSION)
    throw new InputError('newerFile', { case: 'link', found: version, known: PACKED_VERSION });
  const [, game, name, data, checksum] = /^\d+\.([a-z-]{1,60})\.([\w-]+)\.([\w-]+)\.(\w+)$/.exec(packed) ?? [];
  if (version < 1 || !game || !name || !data || !checksum) throw new InputError('brokenLink');
  try {
    return { version, game, name: new TextDecoder().decode(fromBase64(name)), data: fromBase64(data), checksum };
  } catch {
    throw new InputError('brokenLink');
  }
}
