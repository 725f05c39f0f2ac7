import { ApiError } from '../../school/api/route';
import { hashOf } from '../database/ids';
import type { Db } from '../database/tables';

/** It allows `burst` wrong tries, and forgives one of them every `interval` milliseconds. Right tries are free. */
export interface Limit {
  readonly key: string;
  readonly burst: number;
  readonly interval: number;
}

/** One machine can use any address of its IPv6 network, so those count as one. */
function networkOf(address: string): string {
  if (address.includes('.') || !address.includes(':')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** A class of 100 behind one address can each make two mistakes at the same moment. */
export function addressLimit(what: 'code' | 'password', address: string): Limit {
  return { key: hashOf(`${what} ${networkOf(address)}`), burst: 200, interval: 3000 };
}

/** The key is hashed, because people sometimes type their password where their name goes. */
export function accountLimit(from: 'known browser' | 'anywhere', username: string): Limit {
  return { key: hashOf(`${from} ${username}`), burst: 10, interval: 60_000 };
}

async function forgivenAt(db: Db, { key }: Limit, now: number): Promise<number> {
  const row = await db.selectFrom('rate_limits').select('forgiven_at').where('key', '=', key).executeTakeFirst();
  return Math.max(row?.forgiven_at ?? now, now);
}

export async function checkLimits(db: Db, limits: readonly Limit[], now: number, code: string): Promise<void> {
  let wait = 0;
  for (const limit of limits)
    wait = Math.max(wait, (await forgivenAt(db, limit, now)) - now - (limit.burst - 1) * limit.interval);
  if (wait > 0) throw new ApiError(429, code, { seconds: Math.ceil(wait / 1000) });
}

/** Counts a wrong try, or with -1 takes one back. `db` must be a `school.write`. */
export async function countTry(db: Db, limits: readonly Limit[], now: number, tries: 1 | -1 = 1): Promise<void> {
  for (const limit of limits) {
    const forgiven_at = (await forgivenAt(db, limit, now)) + tries * limit.interval;
    await db
      .insertInto('rate_limits')
      .values({ key: limit.key, forgiven_at })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ forgiven_at }))
      .execute();
  }
  await db.deleteFrom('rate_limits').where('forgiven_at', '<=', now).execute();
}
