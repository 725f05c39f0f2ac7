import { InputError } from '../../engine/input-error';
import {
  changeAccount,
  inviteAccount,
  listAccounts,
  resetAccount,
  type Account,
} from '../../school/access/account-routes';
import { ApiError } from '../../school/api/route';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import { checkGroup, checkPerson, type StaffCaller } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import { differences, setSupervising } from './group-staff';
import { endLinksOf, endSessionsOf, newLink, resetPasswordOf } from './password-links';

async function accountsIn(db: Db): Promise<Account[]> {
  const rows = await db.selectFrom('accounts').selectAll().execute();
  const staff = await db.selectFrom('group_staff').selectAll().execute();
  return rows
    .map(({ id, username, name, role, revision, ...row }): Account => {
      const state = row.disabled_at !== null ? 'disabled' : row.password === null ? 'invited' : 'active';
      const groups = staff.filter((each) => each.account_id === id).map((each) => each.group_id);
      return { id, username, name, role, revision, state, groups, person: row.person_id };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

function checkUsername(username: string, others: readonly Account[]): void {
  if (others.some((other) => other.username === username)) throw new ApiError(409, 'usernameTaken', { username });
}

/** Stores the groups that an account supervises, and its own line on the roster. */
async function setLinks(
  db: Db,
  caller: StaffCaller,
  before: Pick<Account, 'id' | 'groups' | 'person'>,
  { role, groups, person }: Pick<Account, 'role' | 'groups' | 'person'>,
  now: number,
): Promise<void> {
  const account = before.id;
  for (const [group, added] of differences(before.groups, role === 'supervisor' ? groups : [])) {
    await checkGroup(db, caller, group);
    await setSupervising(db, caller, { account, group }, added, now);
  }
  if (person === before.person) return;
  if (person) await checkPerson(db, caller, person);
  await db.updateTable('accounts').set({ person_id: person }).where('id', '=', account).execute();
  if (before.person) await log(db, caller, now, 'accountUnlinked', { account, person: before.person });
  if (person) await log(db, caller, now, 'accountLinked', { account, person });
}

export const accountHandlers: readonly Handler[] = [
  handle(listAccounts, async ({ school: { db } }) => ({
    accounts: await accountsIn(db),
    people: await db
      .selectFrom('people')
      .select(['id', 'name', 'badge'])
      .where((is) =>
        is.or([is('id', '=', is.ref('main_id')), is('id', 'in', is.selectFrom('accounts').select('person_id'))]),
      )
      .execute(),
  })),

  handle(inviteAccount, ({ school, caller, body }) =>
    school.write(async (db) => {
      const { name, username, role } = body;
      const [id, now] = [newId(), school.now()];
      checkUsername(username, await accountsIn(db));
      await db.insertInto('accounts').values({ id, name, username, role, revision: 1, created_at: now }).execute();
      await log(db, caller, now, 'accountInvited', { account: id }, { role });
      await setLinks(db, caller, { id, groups: [], person: null }, body, now);
      return { id, token: await newLink(db, id, now) };
    }),
  ),

  handle(changeAccount, ({ school, caller, params: { account }, body }) =>
    school.write(async (db) => {
      const { name, username, role, disabled, revision } = body;
      const now = school.now();
      const all = await accountsIn(db);
      const before = all.find(({ id }) => id === account);
      const others = all.filter((each) => each !== before);
      if (!before) throw new ApiError(404, 'notAtSchool');
      if (before.revision !== revision) throw new InputError('stale', { case: 'access' });
      checkUsername(username, others);
      // The link is what stops them from signing themself off.
      if (account === caller.account.id && before.person !== null && body.person !== before.person)
        throw new ApiError(403, 'ownLink');
      // One who is only invited may never come.
      const hasHeir = others.some((each) => each.role === 'administrator' && each.state === 'active');
      const administers = before.role === 'administrator' && before.state !== 'disabled';
      if (administers && (disabled || role !== before.role) && !hasHeir) throw new ApiError(409, 'lastAdministrator');

      const switched = disabled !== (before.state === 'disabled');
      await db
        .updateTable('accounts')
        .set({ name, username, role, revision: revision + 1, ...(switched && { disabled_at: disabled ? now : null }) })
        .where('id', '=', account)
        .execute();
      if (name !== before.name || username !== before.username)
        await log(
          db,
          caller,
          now,
          'accountRenamed',
          { account },
          { from: `${before.name} (${before.username})`, to: `${name} (${username})` },
        );
      if (role !== before.role) await log(db, caller, now, 'roleChanged', { account }, { from: before.role, to: role });
      if (switched) await log(db, caller, now, disabled ? 'accountDisabled' : 'accountEnabled', { account });
      await setLinks(db, caller, before, body, now);
      if (disabled || role !== before.role) await endSessionsOf(db, account);
      if (disabled) await endLinksOf(db, account);
      return null;
    }),
  ),

  handle(resetAccount, ({ school, caller, params: { account } }) => {
    if (account === caller.account.id) throw new InputError('ownPassword');
    return school.write(async (db) => ({ token: await resetPasswordOf(db, caller, account, school.now()) }));
  }),
];
