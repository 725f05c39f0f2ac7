import { createHash, randomBytes } from 'node:crypto';

export function newId(): string {
  return randomBytes(12).toString('hex');
}

/** A secret for a cookie or a one-time link. */
export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Tokens are stored only as hashes. They are long and random, so a fast hash is enough. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
