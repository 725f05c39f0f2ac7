import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../engine/input-error';
import { newId } from '../database/ids';
import { readSetting, writeSetting } from '../database/settings';
import type { Db } from '../database/tables';
import type { School } from '../core/school';

// With SQLite the key is a file beside the records. With PostgreSQL it is a setting, because the database is all that
// the processes share. It is never cached, since a restore may replace it.

export const KEY_FILE = 'signing-key.pem';
export const KEY_SETTING = 'signing-key';

/** Undefined unless the text is an Ed25519 private key in PEM. */
export function parseSigningKey(pem: string): KeyObject | undefined {
  try {
    const key = createPrivateKey(pem);
    return key.asymmetricKeyType === 'ed25519' ? key : undefined;
  } catch {
    return undefined;
  }
}

export function pemOf(key: KeyObject): string {
  return key.export({ type: 'pkcs8', format: 'pem' }).toString();
}

/** Writes the key whole under another name, and leaves it to `use` to put that in its place. */
async function withKeyFile<T>(folder: string, key: KeyObject, use: (draft: string) => Promise<T>): Promise<T> {
  const draft = join(folder, `${KEY_FILE}.${newId()}`);
  try {
    await writeFile(draft, pemOf(key), { mode: 0o600, flush: true });
    return await use(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

function storedKey({ kind, folder }: School, db: Db): Promise<string | undefined> {
  if (kind === 'postgres') return readSetting(db, KEY_SETTING);
  const file = join(folder, KEY_FILE);
  return existsSync(file) ? readFile(file, 'utf8') : Promise.resolve(undefined);
}

/** The write lock keeps two processes from each making a key. */
function makeKey(school: School): Promise<string> {
  return school.write(async (db) => {
    const stored = await storedKey(school, db);
    if (stored !== undefined) return stored;
    const { privateKey } = generateKeyPairSync('ed25519');
    if (school.kind === 'postgres') await writeSetting(db, KEY_SETTING, pemOf(privateKey));
    else await withKeyFile(school.folder, privateKey, (draft) => rename(draft, join(school.folder, KEY_FILE)));
    return pemOf(privateKey);
  });
}

/** The school's private key, which is made when it is first needed. Do not call this inside a transaction. */
export async function signingKeyOf(school: School): Promise<KeyObject> {
  const key = parseSigningKey((await storedKey(school, school.db)) ?? (await makeKey(school)));
  if (!key) throw new InputError('signingKeyDamaged');
  return key;
}

/** Runs `work` in one transaction. If that succeeds, `key` is the school's key from then on. */
export function writeWithKey<T>(school: School, key: KeyObject, work: (db: Db) => Promise<T>): Promise<T> {
  if (school.kind === 'postgres')
    return school.write(async (db) => {
      const done = await work(db);
      await writeSetting(db, KEY_SETTING, pemOf(key));
      return done;
    });
  return withKeyFile(school.folder, key, async (draft) => {
    const done = await school.write(work);
    await rename(draft, join(school.folder, KEY_FILE));
    return done;
  });
}
