import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { DAY_MS } from '../../formats/day';
import {
  changePassword,
  choosePassword,
  readPasswordLink,
  signIn,
  signStaffOut,
} from '../../school/access/account-routes';
import { ApiError } from '../../school/api/route';
import { hashOf } from '../database/ids';
import type { Db, Tables } from '../database/tables';
import { log } from '../core/audit-log';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { cookieOptions, endSession, startSession } from '../core/sessions';
import { accountOfLink, storePassword } from './password-links';
import { hashPassword, isPassword } from './passwords';
import { accountLimit, addressLimit, checkLimits, countTry, type Limit } from './rate-limits';

type AccountRow = Tables['accounts'];

/** It lets no one in. A browser that has signed in before gets a limit of its own, which a guesser cannot use up. */
const KNOWN_BROWSER = 'dragon-head-known';
const KNOWN_SECONDS = (365 * DAY_MS) / 1000;

export async function letIn(db: Db, http: Context, account: string, hash: string, now: number): Promise<void> {
  await startSession(db, http, { account }, now);
  setCookie(http, KNOWN_BROWSER, hashOf(hash), { ...cookieOptions(http), maxAge: KNOWN_SECONDS });
}

function enabledAccount(db: Db, by: 'id' | 'username', value: string): Promise<AccountRow | undefined> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where(by, '=', value)
    .where('disabled_at', 'is', null)
    .executeTakeFirst();
}

/** The try is counted before the slow hash, or many sent at once would all get past the limit. */
async function tryPassword(school: School, limits: Limit[], password: string, hash?: string | null): Promise<boolean> {
  await checkLimits(school.db, limits, school.now(), 'tooManyPasswords');
  await school.write(async (db) => {
    await checkLimits(db, limits, school.now(), 'tooManyPasswords');
    await countTry(db, limits, school.now());
  });
  const right = await isPassword(password, hash);
  if (right) await school.write((db) => countTry(db, limits, school.now(), -1));
  return right;
}

/** The password may have been reset, or the account disabled, while the hash was worked out. */
async function isUnchanged(db: Db, { id, password }: AccountRow): Promise<boolean> {
  return (await enabledAccount(db, 'id', id))?.password === password;
}

async function linkedAccount(db: Db, token: string, now: number): Promise<AccountRow> {
  const id = await accountOfLink(db, token, now);
  const account = id && (await enabledAccount(db, 'id', id));
  if (!account) throw new ApiError(410, 'deadLink');
  return account;
}

export const signInHandlers: readonly Handler[] = [
  handle(signIn, async ({ school, body: { username, password }, http, address }) => {
    const account = await enabledAccount(school.db, 'username', username);
    const hash = account?.password;
    const limits =
      hash && getCookie(http, KNOWN_BROWSER) === hashOf(hash)
        ? [accountLimit('known browser', username)]
        : [accountLimit('anywhere', username), addressLimit('password', address)];
    const wrong = new ApiError(400, 'wrongSignIn');
    if (!(await tryPassword(school, limits, password, hash)) || !hash) throw wrong;
    return school.write(async (db) => {
      if (!(await isUnchanged(db, account))) throw wrong;
      await letIn(db, http, account.id, hash, school.now());
      return null;
    });
  }),

  handle(signStaffOut, async ({ school, caller, http }) => {
    await endSession(school.db, http, caller);
    return null;
  }),

  handle(changePassword, async ({ school, caller, body, http }) => {
    const account = await enabledAccount(school.db, 'id', caller.account.id);
    if (!account) throw new ApiError(401, 'signedOut');
    const wrong = new ApiError(400, 'wrongPassword');
    const limits = [accountLimit('known browser', account.username)];
    if (!(await tryPassword(school, limits, body.current, account.password))) throw wrong;
    const hash = await hashPassword(body.password);
    return school.write(async (db) => {
      if (!(await isUnchanged(db, account))) throw wrong;
      await storePassword(db, account.id, hash);
      await log(db, caller, school.now(), 'passwordChosen', { account: account.id });
      await letIn(db, http, account.id, hash, school.now());
      return null;
    });
  }),

  handle(readPasswordLink, async ({ school, body }) => {
    const { name, username } = await linkedAccount(school.db, body.token, school.now());
    return { name, username };
  }),

  handle(choosePassword, async ({ school, body, http }) => {
    // A stranger must not be able to make the server work out hashes.
    await linkedAccount(school.db, body.token, school.now());
    const hash = await hashPassword(body.password);
    return school.write(async (db) => {
      const { id, name, person_id: person } = await linkedAccount(db, body.token, school.now());
      await storePassword(db, id, hash);
      await log(db, { account: { id, name, person } }, school.now(), 'passwordChosen', { account: id });
      await letIn(db, http, id, hash, school.now());
      return null;
    });
  }),
];
