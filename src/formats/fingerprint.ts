import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** JSON with every object's keys in order, so that a file saved with other spacing or key order reads the same. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, inner]) => `${JSON.stringify(key)}:${canonical(inner)}`).join()}}`;
}

/**
 * SHA-256 of a record without its own `fingerprint`. Anyone can compute it, so it detects changes but does not prove
 * who wrote the record.
 */
export function fingerprintOf(record: object): string {
  return bytesToHex(sha256(utf8ToBytes(canonical({ ...record, fingerprint: undefined }))));
}

/** A short fingerprint, long enough to tell the versions of a house or an exam apart. */
export function shortFingerprintOf(content: object): string {
  return fingerprintOf(content).slice(0, 12);
}
