import { ApiError, type StaffRole } from '../../school/api/route';
import type { Db } from '../database/tables';

export interface StaffCaller {
  readonly role: StaffRole;
  /** The id of the session, which is no secret. */
  readonly session: string;
  readonly account: { readonly id: string; readonly name: string; readonly person: string | null };
  /** The groups that they may reach. Null means all. */
  readonly groups: readonly string[] | null;
}

export interface LearnerCaller {
  readonly role: 'learner';
  /** The id of the session, which stands for one tablet. */
  readonly session: string;
  readonly person: string;
  readonly group: string | null;
}

export type Caller = StaffCaller | LearnerCaller;

/** Whose something is. A learner reaches it if it is their own, or if it is their group's and no one person's. */
export interface Owner {
  readonly group: string | null;
  readonly person?: string | null;
}

/** For a path parameter that names something of the whole school. The route's roles alone then decide. */
export const SHARED = 'shared';

/** For each path parameter, how to find its owner. Undefined means that there is no such thing. */
export type Owners = Readonly<Record<string, typeof SHARED | ((db: Db, id: string) => Promise<Owner | undefined>)>>;

function groupOwner(db: Db, id: string): Promise<Owner | undefined> {
  return db.selectFrom('groups').select('id as group').where('id', '=', id).executeTakeFirst();
}

function personOwner(db: Db, id: string): Promise<Owner | undefined> {
  return db.selectFrom('people').select(['group_id as group', 'id as person']).where('id', '=', id).executeTakeFirst();
}

export const BASE_OWNERS: Owners = { group: groupOwner, person: personOwner };

export function mayReach(caller: Caller, { group, person }: Owner): boolean {
  if (caller.role !== 'learner') return caller.groups === null || (group !== null && caller.groups.includes(group));
  return person ? person === caller.person : group !== null && group === caller.group;
}

export function checkOwner(caller: Caller, owner: Owner | undefined): void {
  if (!owner) throw new ApiError(404, 'notAtSchool');
  if (!mayReach(caller, owner)) throw new ApiError(403, 'notYours', { case: caller.role });
}

/** For an id that comes in a body. Those in a path are checked before any handler runs. */
export async function checkGroup(db: Db, caller: Caller, id: string): Promise<void> {
  checkOwner(caller, await groupOwner(db, id));
}

export async function checkPerson(db: Db, caller: Caller, id: string): Promise<void> {
  checkOwner(caller, await personOwner(db, id));
}
