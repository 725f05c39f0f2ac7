import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { InputError } from '../../engine/input-error';
import { MIN_PASSWORD_LENGTH } from '../../school/access/fields';

type Cost = readonly [N: number, r: number, p: number];

/** 32 MB for each hash. The cost is stored with the hash, so it can be raised without locking anyone out. */
const COST: Cost = [2 ** 15, 8, 3];
const SALT_BYTES = 16;
const KEY_BYTES = 32;

function derive(password: string, salt: Buffer, [N, r, p]: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export async function hashPassword(password: string): Promise<string> {
  if (password.length < MIN_PASSWORD_LENGTH) throw new InputError('shortPassword', { min: MIN_PASSWORD_LENGTH });
  const salt = randomBytes(SALT_BYTES);
  const key = await derive(password, salt, COST);
  return ['scrypt', ...COST, salt.toString('base64url'), key.toString('base64url')].join('$');
}

/** With no hash it takes just as long, so that the time does not tell whether an account exists. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash?.split('$') ?? [];
  const cost: Cost = hash ? [Number(N), Number(r), Number(p)] : COST;
  const found = await derive(password, Buffer.from(salt, 'base64url'), cost);
  const wanted = Buffer.from(key, 'base64url');
  return wanted.length === found.length && timingSafeEqual(wanted, found);
}
