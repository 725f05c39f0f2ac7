import { rosterKeyOf, type Identity } from '../../certify/people/identity';
import { InputError } from '../../engine/input-error';
import {
  admit,
  closeClassCode,
  openClassCode,
  readAdmissions,
  turnAway,
  type JoinRequest,
  type RosterLine,
} from '../../school/access/admission-routes';
import { ApiError } from '../../school/api/route';
import type { Db, Tables } from '../database/tables';
import { log } from '../core/audit-log';
import { checkPerson, mayReach, type StaffCaller } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import { addPerson } from '../core/people';
import { newClassCode } from './codes';

type RequestRow = Tables['join_requests'];

function waitingIn(db: Db, group: string, now: number): Promise<RequestRow[]> {
  return db
    .selectFrom('join_requests')
    .selectAll()
    .where('group_id', '=', group)
    .where('state', '=', 'waiting')
    .where('expires_at', '>', now)
    .orderBy('expires_at')
    .orderBy('id')
    .execute();
}

async function rosterFor(
  db: Db,
  caller: StaffCaller,
  group: string,
  requests: readonly JoinRequest[],
  now: number,
): Promise<RosterLine[]> {
  const [keys, names] = [requests.map(rosterKeyOf), requests.map(({ name }) => name)];
  const rows = await db
    .selectFrom('people')
    .select(['id', 'name', 'badge', 'group_id as group'])
    .whereRef('id', '=', 'main_id')
    .where((is) => {
      const own = is('group_id', '=', group);
      if (requests.length === 0) return own;
      return is.or([own, is('group_id', 'is', null), is('roster_key', 'in', keys), is('name', 'in', names)]);
    })
    .orderBy('name')
    .orderBy('id')
    .execute();
  const holders = await db
    .selectFrom('sessions')
    .innerJoin('people', 'people.id', 'person_id')
    .select('main_id as person')
    .where('expires_at', '>', now)
    .union(
      db
        .selectFrom('join_requests')
        .select('person_id as person')
        .where('expires_at', '>', now)
        .$castTo<{ person: string }>(),
    )
    .execute();
  const withTablet = new Set(holders.map(({ person }) => person));
  return rows.filter((row) => mayReach(caller, row)).map((row) => ({ ...row, hasTablet: withTablet.has(row.id) }));
}

async function addNewcomer(db: Db, request: RequestRow, identity: Identity, now: number): Promise<string> {
  const holder = db.selectFrom('people').select('id').whereRef('id', '=', 'main_id');
  // Two people may share a name, but not a badge.
  if (identity.badge && (await holder.where('roster_key', '=', rosterKeyOf(identity)).executeTakeFirst()))
    throw new ApiError(409, 'badgeOnRoster', { ...identity });
  return addPerson(db, { ...identity, group: request.group_id, language: request.language }, now);
}

/** Call it before a person changes group. Only their own group's supervisor can proctor them, so they give up their seat. */
export async function leaveSittings(db: Db, person: string): Promise<void> {
  const running = db.selectFrom('room_attempts').select('id').where('person_id', '=', person);
  if (await running.where('stage', '=', 'running').executeTakeFirst()) throw new ApiError(409, 'sittingAnExam');
  await db.deleteFrom('room_attempts').where('person_id', '=', person).where('started_at', 'is', null).execute();
}

/** Brings a line of the roster into the request's group, with the language that the learner chose. */
async function takeLine(db: Db, caller: StaffCaller, request: RequestRow, id: string, now: number): Promise<string> {
  await checkPerson(db, caller, id);
  const line = await db.selectFrom('people').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (line.main_id !== id) throw new InputError('stale', { case: 'access' });
  const { group_id, language } = request;
  if (line.group_id === group_id && line.language === language) return id;
  if (line.group_id !== group_id) await leaveSittings(db, id);
  await db
    .updateTable('people')
    .set((row) => ({ group_id, language, revision: row('revision', '+', 1) }))
    .where('main_id', '=', id)
    .execute();
  if (line.group_id !== group_id) await log(db, caller, now, 'movedOnJoining', { person: id, group: group_id });
  return id;
}

export const admissionHandlers: readonly Handler[] = [
  handle(readAdmissions, async ({ school, caller, params: { group } }) => {
    const [{ db }, now] = [school, school.now()];
    const code = await db
      .selectFrom('class_codes')
      .select(['code', 'link', 'expires_at as expiresAt'])
      .where('group_id', '=', group)
      .where('expires_at', '>', now)
      .executeTakeFirst();
    const requests = (await waitingIn(db, group, now)).map(({ id, name, badge }) => ({ id, name, badge }));
    return { code: code ?? null, requests, roster: await rosterFor(db, caller, group, requests, now) };
  }),

  handle(openClassCode, ({ school, params, body }) =>
    school.write((db) => newClassCode(db, params.group, body.hours, school.now())),
  ),

  handle(closeClassCode, async ({ school, params }) => {
    await school.write((db) => db.deleteFrom('class_codes').where('group_id', '=', params.group).execute());
    return null;
  }),

  handle(admit, ({ school, caller, params: { group }, body }) =>
    school.write(async (db) => {
      const now = school.now();
      const waiting = new Map((await waitingIn(db, group, now)).map((row) => [row.id, row]));
      const admitted = new Set<string>();
      for (const { request: id, as } of body.admissions) {
        const request = waiting.get(id);
        if (!request) throw new ApiError(409, 'requestGone');
        waiting.delete(id);
        const isLine = typeof as === 'string';
        const person = await (isLine ? takeLine(db, caller, request, as, now) : addNewcomer(db, request, as, now));
        if (admitted.has(person)) throw new InputError('admittedTwice', { name: request.name });
        admitted.add(person);
        await db
          .updateTable('join_requests')
          .set({ state: 'admitted', person_id: person })
          .where('id', '=', id)
          .execute();
        await log(db, caller, now, 'admitted', { person, group }, isLine ? { case: 'line' } : {});
      }
      return null;
    }),
  ),

  handle(turnAway, ({ school, params: { group }, body: { requests } }) =>
    school.write(async (db) => {
      for (const { id } of await waitingIn(db, group, school.now()))
        if (requests.includes(id))
          await db.updateTable('join_requests').set({ state: 'refused' }).where('id', '=', id).execute();
      return null;
    }),
  ),
];
