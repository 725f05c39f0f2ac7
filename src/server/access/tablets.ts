import {
  cancelPersonalCode,
  cutOffTablet,
  listMembers,
  makePersonalCode,
  makePersonalCodes,
  readMember,
  type JoinCode,
  type Member,
} from '../../school/access/admission-routes';
import { ApiError } from '../../school/api/route';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import { checkOwner, type Owner, type StaffCaller } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import { endPersonalCode, newPersonalCode } from './codes';

export function tabletOwner(db: Db, id: string): Promise<Owner | undefined> {
  return db
    .selectFrom('sessions')
    .innerJoin('people', 'people.id', 'person_id')
    .select(['group_id as group', 'people.id as person'])
    .where('sessions.id', '=', id)
    .executeTakeFirst();
}

/** A person's tablets include those of the lines that were merged into theirs. */
async function membersBy(db: Db, column: 'group_id' | 'main_id', value: string, now: number): Promise<Member[]> {
  const people = db.selectFrom('people').where(column, '=', value);
  const lines = await people
    .leftJoin('personal_codes', (join) => join.onRef('person_id', '=', 'people.id').on('expires_at', '>', now))
    .select(['id', 'name', 'badge', 'group_id as group', 'expires_at as codeUntil'])
    .whereRef('id', '=', 'main_id')
    .execute();
  const sessions = await people
    .innerJoin('sessions', 'person_id', 'people.id')
    .select(['main_id', 'sessions.id', 'device', 'created_at as joinedAt', 'seen_at as seenAt'])
    .where('expires_at', '>', now)
    .orderBy('seen_at', 'desc')
    .execute();
  const members = new Map(lines.map((line) => [line.id, { ...line, tablets: [] as Member['tablets'][number][] }]));
  for (const { main_id, ...tablet } of sessions) members.get(main_id)?.tablets.push(tablet);
  return [...members.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** Whoever holds the code can act as that person, so the log says who made it. */
async function issueCode(db: Db, caller: StaffCaller, person: string, now: number): Promise<JoinCode> {
  await log(db, caller, now, 'personalCode', await subjectOf(db, person));
  return newPersonalCode(db, person, now);
}

async function subjectOf(db: Db, person: string): Promise<Owner & { main: string }> {
  const row = await db
    .selectFrom('people')
    .select(['id as person', 'group_id as group', 'main_id as main'])
    .where('id', '=', person)
    .executeTakeFirst();
  if (!row) throw new ApiError(404, 'notAtSchool');
  return row;
}

export const tabletHandlers: readonly Handler[] = [
  handle(listMembers, ({ school, params }) => membersBy(school.db, 'group_id', params.group, school.now())),

  handle(readMember, async ({ school, params }) => {
    const [member] = await membersBy(
      school.db,
      'main_id',
      (await subjectOf(school.db, params.person)).main,
      school.now(),
    );
    if (!member) throw new ApiError(404, 'notAtSchool');
    return member;
  }),

  handle(cutOffTablet, ({ school, caller, params: { tablet } }) =>
    school.write(async (db) => {
      const owner = await tabletOwner(db, tablet);
      checkOwner(caller, owner);
      await db.deleteFrom('sessions').where('id', '=', tablet).execute();
      await log(db, caller, school.now(), 'tabletCutOff', { ...owner });
      return null;
    }),
  ),

  handle(makePersonalCode, ({ school, caller, params }) =>
    school.write((db) => issueCode(db, caller, params.person, school.now())),
  ),

  handle(cancelPersonalCode, ({ school, caller, params: { person } }) =>
    school.write(async (db) => {
      if (await endPersonalCode(db, person))
        await log(db, caller, school.now(), 'codeCancelled', await subjectOf(db, person));
      return null;
    }),
  ),

  handle(makePersonalCodes, ({ school, caller, params, body }) =>
    school.write(async (db) => {
      const codes = [];
      for (const person of new Set(body.people)) {
        if ((await subjectOf(db, person)).group !== params.group) throw new ApiError(403, 'notYours');
        codes.push({ person, ...(await issueCode(db, caller, person, school.now())) });
      }
      return codes;
    }),
  ),
];
