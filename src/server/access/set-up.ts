import { setUp, signInState } from '../../school/access/account-routes';
import { ApiError } from '../../school/api/route';
import { newId } from '../database/ids';
import { readSetting, writeSetting } from '../database/settings';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { addGroup } from './groups';
import { accountOfLink, newLink } from './password-links';
import { hashPassword } from './passwords';
import { letIn } from './sign-in';

async function isSetUp(db: Db): Promise<boolean> {
  const found = await db.selectFrom('accounts').select('id').where('role', '=', 'administrator').executeTakeFirst();
  return found !== undefined;
}

/**
 * Gives the token for `#/school/setup/<token>`, or null if there is an administrator. Each process makes its own, and
 * all of them work until one is used.
 */
export function startSetUp(school: School): Promise<string | null> {
  return school.write(async (db) => ((await isSetUp(db)) ? null : newLink(db, null, school.now())));
}

async function checkToken(db: Db, token: string, now: number): Promise<void> {
  if (await isSetUp(db)) throw new ApiError(409, 'alreadySetUp');
  if ((await accountOfLink(db, token, now)) !== null) throw new ApiError(410, 'deadLink', { case: 'setUp' });
}

export const setUpHandlers: readonly Handler[] = [
  handle(signInState, async ({ school: { db } }) => ({
    schoolName: (await readSetting(db, 'name')) ?? '',
    isSetUp: await isSetUp(db),
  })),

  handle(setUp, async ({ school, body, http }) => {
    const now = school.now();
    await checkToken(school.db, body.token, now);
    const password = await hashPassword(body.password);
    return school.write(async (db) => {
      await checkToken(db, body.token, now);
      const { name, username } = body;
      const id = newId();
      await db.deleteFrom('password_links').where('account_id', 'is', null).execute();
      await db
        .insertInto('accounts')
        .values({ id, username, name, role: 'administrator', password, revision: 1, created_at: now })
        .execute();
      await writeSetting(db, 'name', body.schoolName);
      const caller = { account: { id, name, person: null } };
      await log(db, caller, now, 'schoolSetUp', { account: id });
      await letIn(db, http, id, password, now);
      return { group: await addGroup(db, caller, body.group, now) };
    });
  }),
];
