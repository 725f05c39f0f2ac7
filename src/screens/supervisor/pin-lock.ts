import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { recallOnDevice, rememberOnDevice } from '../device/kept';
import { freshId } from '../fresh-id';

const KEPT_AS = 'pin';
/** No count would save so few digits from a search. The hash only keeps them from being read off at a glance. */
const ROUNDS = 2000;

const lockSchema = v.object({
  version: v.literal(1),
  salt: v.string(),
  hash: v.string(),
  resets: v.array(v.object({ name: v.string(), at: v.number(), seen: v.boolean() })),
});
type Lock = v.InferOutput<typeof lockSchema>;

function readLock(): Lock | null {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), lockSchema), recallOnDevice(KEPT_AS));
  return read.success ? read.output : null;
}

function keep(lock: Omit<Lock, 'version'>): void {
  rememberOnDevice(KEPT_AS, JSON.stringify({ ...lock, version: 1 }));
}

function hashOf(pin: string, salt: string): string {
  // Korean and Chinese keyboards may type full-width digits.
  return bytesToHex(pbkdf2(sha256, pin.normalize('NFKC'), salt, { c: ROUNDS }));
}

export function hasPin(): boolean {
  return readLock() !== null;
}

export function isFitPin(pin: string): boolean {
  return /^\d{4,8}$/.test(pin.normalize('NFKC'));
}

export function isPin(pin: string): boolean {
  const lock = readLock();
  return lock !== null && hashOf(pin, lock.salt) === lock.hash;
}

/** Oldest first. */
export function pinResets(): Lock['resets'] {
  return readLock()?.resets ?? [];
}

/** `resetBy` names someone who did not know the old PIN. */
export function setPin(pin: string, resetBy?: string): void {
  const salt = freshId();
  const reset = resetBy === undefined ? [] : [{ name: resetBy, at: Date.now(), seen: false }];
  keep({ salt, hash: hashOf(pin, salt), resets: [...pinResets(), ...reset] });
}

export function noteResets(): void {
  const lock = readLock();
  if (lock) keep({ ...lock, resets: lock.resets.map((each) => ({ ...each, seen: true })) });
}
