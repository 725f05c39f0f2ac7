import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { randomId } from '../../storage/browser/random-id';

/**
 * No number of iterations could protect so few digits from a search. The hash only stops the PIN being read at a
 * glance.
 */
const ITERATIONS = 2000;

export interface Hashed {
  readonly salt: string;
  readonly hash: string;
}

function hashOf(secret: string, salt: string): string {
  // Korean and Chinese keyboards may type full-width digits.
  return bytesToHex(pbkdf2(sha256, secret.normalize('NFKC'), salt, { c: ITERATIONS }));
}

export function hashed(secret: string): Hashed {
  const salt = randomId();
  return { salt, hash: hashOf(secret, salt) };
}

export function matches(secret: string, stored: Hashed | undefined): boolean {
  return stored !== undefined && hashOf(secret, stored.salt) === stored.hash;
}

export function isValidPin(pin: string): boolean {
  return /^\d{4,8}$/.test(pin.normalize('NFKC'));
}

/** Twelve characters, which is 60 bits, as `K7QM-2XWD-9RTB`. */
export function newRecoveryCode(): string {
  const letters = randomId().toUpperCase();
  return [0, 4, 8].map((at) => letters.slice(at, at + 4)).join('-');
}

/** Ignores case, spaces and dashes. No code has a 1 or an L, so either is a misread I. */
export function normalizeCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .replace(/[1L]/g, 'I');
}
