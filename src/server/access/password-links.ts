import { InputError } from '../../engine/input-error';
import { DAY_MS } from '../../formats/day';
import { LINK_DAYS } from '../../school/access/account-routes';
import { plainUsername } from '../../school/access/fields';
import { ApiError } from '../../school/api/route';
import { hashOf, newToken } from '../database/ids';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import type { StaffCaller } from '../core/caller';
import type { School } from '../core/school';

/** With no account, it is a link that makes the administrator. */
export async function newLink(db: Db, account: string | null, now: number): Promise<string> {
  const token = newToken();
  await db.deleteFrom('password_links').where('expires_at', '<=', now).execute();
  await db
    .insertInto('password_links')
    .values({ token: hashOf(token), account_id: account, expires_at: now + LINK_DAYS * DAY_MS })
    .execute();
  return token;
}

/** The account that a link is for, null for a link that makes the administrator, or undefined if it does not work. */
export async function accountOfLink(db: Db, token: string, now: number): Promise<string | null | undefined> {
  const link = await db
    .selectFrom('password_links')
    .select('account_id')
    .where('token', '=', hashOf(token))
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return link?.account_id;
}

export async function endSessionsOf(db: Db, account: string): Promise<void> {
  await db.deleteFrom('sessions').where('account_id', '=', account).execute();
}

export async function endLinksOf(db: Db, account: string): Promise<void> {
  await db.deleteFrom('password_links').where('account_id', '=', account).execute();
}

/** Whatever let someone in before stops working. */
export async function storePassword(db: Db, account: string, hash: string | null): Promise<void> {
  await db.updateTable('accounts').set({ password: hash }).where('id', '=', account).execute();
  await endSessionsOf(db, account);
  await endLinksOf(db, account);
}

export async function resetPasswordOf(db: Db, caller: StaffCaller | null, id: string, now: number): Promise<string> {
  const account = await db.selectFrom('accounts').select('disabled_at').where('id', '=', id).executeTakeFirst();
  if (!account) throw new ApiError(404, 'notAtSchool');
  if (account.disabled_at !== null) throw new InputError('accountDisabled');
  await storePassword(db, id, null);
  await log(db, caller, now, 'passwordReset', { account: id });
  return newLink(db, id, now);
}

/** For whoever has the machine. Gives the token for `#/school/reset/<token>`. */
export function resetPassword(school: School, name: string): Promise<string> {
  return school.write(async (db) => {
    const accounts = await db.selectFrom('accounts').select(['id', 'username', 'role']).orderBy('username').execute();
    const account = accounts.find(({ username }) => username === plainUsername(name));
    if (account) return resetPasswordOf(db, null, account.id, school.now());
    const names = accounts.filter(({ role }) => role === 'administrator').map(({ username }) => username);
    throw new InputError('noSuchAccount', { name, names, ...(names.length === 0 && { case: 'none' }) });
  });
}
