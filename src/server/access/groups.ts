import { InputError } from '../../engine/input-error';
import { changeGroup, createGroup, deleteGroup, listGroups, type Group } from '../../school/access/group-routes';
import { ApiError } from '../../school/api/route';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import { mayReach, type StaffCaller } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import { newClassCode } from './codes';
import { differences, setSupervising } from './group-staff';

const FIRST_CODE_HOURS = 24;

async function groupsIn(db: Db): Promise<Group[]> {
  const rows = await db.selectFrom('groups').select(['id', 'name', 'language', 'revision']).execute();
  const sizes = await db
    .selectFrom('people')
    .select(({ fn }) => ['group_id', fn.countAll<number>().as('people')])
    .whereRef('id', '=', 'main_id')
    .groupBy('group_id')
    .execute();
  const staff = await db
    .selectFrom('group_staff')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .select(['group_id', 'id', 'name'])
    .orderBy('name')
    .execute();
  return rows
    .map((row) => ({
      ...row,
      people: sizes.find((each) => each.group_id === row.id)?.people ?? 0,
      supervisors: staff.filter((each) => each.group_id === row.id).map(({ id, name }) => ({ id, name })),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

async function groupIn(db: Db, id: string): Promise<Group> {
  const group = (await groupsIn(db)).find((each) => each.id === id);
  if (!group) throw new ApiError(404, 'notAtSchool');
  return group;
}

/** Two groups of one name could not be told apart in the chooser. */
async function checkName(db: Db, name: string, id: string): Promise<void> {
  const others = await db.selectFrom('groups').select('name').where('id', '!=', id).execute();
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new ApiError(409, 'groupNameTaken', { name });
}

export async function addGroup(
  db: Db,
  caller: Pick<StaffCaller, 'account'>,
  { name, language }: Pick<Group, 'name' | 'language'>,
  now: number,
): Promise<string> {
  const id = newId();
  await checkName(db, name, id);
  await db.insertInto('groups').values({ id, name, language, revision: 1, created_at: now }).execute();
  await log(db, caller, now, 'groupMade', { group: id }, { name });
  await newClassCode(db, id, FIRST_CODE_HOURS, now);
  return id;
}

export const groupHandlers: readonly Handler[] = [
  handle(listGroups, async ({ school, caller }) =>
    (await groupsIn(school.db)).filter(({ id }) => mayReach(caller, { group: id })),
  ),

  handle(createGroup, ({ school, caller, body }) =>
    school.write(async (db) => {
      const id = await addGroup(db, caller, body, school.now());
      if (caller.role === 'supervisor')
        await setSupervising(db, caller, { account: caller.account.id, group: id }, true, school.now());
      return { id };
    }),
  ),

  handle(changeGroup, ({ school, caller, params: { group }, body: { name, language, supervisors, revision } }) =>
    school.write(async (db) => {
      if (supervisors && caller.role !== 'administrator') throw new ApiError(403, 'wrongRole');
      const before = await groupIn(db, group);
      if (before.revision !== revision) throw new InputError('stale', { case: 'access' });
      if (name !== before.name) {
        await checkName(db, name, group);
        await log(db, caller, school.now(), 'groupRenamed', { group }, { from: before.name, to: name });
      }
      await db
        .updateTable('groups')
        .set({ name, language, revision: revision + 1 })
        .where('id', '=', group)
        .execute();
      const present = before.supervisors.map(({ id }) => id);
      for (const [account, added] of differences(present, supervisors ?? present)) {
        const found = await db.selectFrom('accounts').select('role').where('id', '=', account).executeTakeFirst();
        if (added && found?.role !== 'supervisor') throw new InputError('notASupervisor');
        await setSupervising(db, caller, { account, group }, added, school.now());
      }
      return null;
    }),
  ),

  handle(deleteGroup, ({ school, caller, params: { group } }) =>
    school.write(async (db) => {
      const { name, people } = await groupIn(db, group);
      if (people > 0) throw new ApiError(409, 'groupNotEmpty');
      await db.deleteFrom('groups').where('id', '=', group).execute();
      await log(db, caller, school.now(), 'groupDeleted', { group }, { name });
      return null;
    }),
  ),
];
