import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { InputError } from '../../engine/input-error';
import { DAY_MS } from '../../formats/day';
import { MAX_WAITING } from '../../school/access/admission-routes';
import {
  askToJoin,
  enterSchool,
  readCode,
  readOwnRequest,
  withdrawRequest,
  type CodeMeaning,
  type Joiner,
  type OwnRequest,
} from '../../school/access/join-routes';
import { ApiError } from '../../school/api/route';
import { hashOf, newId, newToken } from '../database/ids';
import { readSetting } from '../database/settings';
import type { Db, Tables } from '../database/tables';
import { handle, type Handler } from '../core/handler';
import { cookieOptions, startSession } from '../core/sessions';
import { endPersonalCode, withCode } from './codes';

const REQUEST_COOKIE = 'dragon-head-request';
const REQUEST_MS = DAY_MS;

/** Someone who has been merged into another line of the roster joins as that line. */
function joinerOf(db: Db, person: string): Promise<Joiner> {
  return db
    .selectFrom('people')
    .select(['id', 'name', 'language'])
    .where('id', '=', db.selectFrom('people').select('main_id').where('id', '=', person))
    .executeTakeFirstOrThrow();
}

function groupOf(db: Db, id: string): Promise<Tables['groups']> {
  return db.selectFrom('groups').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

function requestToken(http: Context): string {
  return hashOf(getCookie(http, REQUEST_COOKIE) ?? '');
}

async function ownRequest(db: Db, http: Context, now: number): Promise<OwnRequest> {
  const row = await db
    .selectFrom('join_requests')
    .selectAll()
    .where('token', '=', requestToken(http))
    .where('expires_at', '>', now)
    .executeTakeFirst();
  if (!row) return { state: 'none' };
  if (row.person_id) return { state: 'admitted', person: await joinerOf(db, row.person_id) };
  const groupName = (await groupOf(db, row.group_id)).name;
  return { state: row.state === 'refused' ? 'refused' : 'waiting', name: row.name, groupName };
}

/** It also clears away expired requests, which hold the names of people who are on no roster. */
async function dropRequest(db: Db, http: Context, now: number): Promise<void> {
  await db
    .deleteFrom('join_requests')
    .where((is) => is.or([is('token', '=', requestToken(http)), is('expires_at', '<=', now)]))
    .execute();
}

async function enter(db: Db, http: Context, person: string, now: number): Promise<Joiner> {
  const joiner = await joinerOf(db, person);
  await dropRequest(db, http, now);
  await startSession(db, http, { person: joiner.id }, now);
  if (getCookie(http, REQUEST_COOKIE)) deleteCookie(http, REQUEST_COOKIE, cookieOptions(http));
  return joiner;
}

export const joiningHandlers: readonly Handler[] = [
  handle(readCode, ({ school, body, address }) =>
    withCode(school, body.code, address, async (db, found): Promise<CodeMeaning> => {
      const schoolName = (await readSetting(db, 'name')) ?? '';
      if ('person' in found) return { kind: 'personal', schoolName, person: await joinerOf(db, found.person) };
      const { name: groupName, language } = await groupOf(db, found.group);
      return { kind: 'class', schoolName, groupName, language, link: found.link };
    }),
  ),

  handle(askToJoin, ({ school, body: { code, name, badge, language }, http, address }) =>
    withCode(school, code, address, async (db, found): Promise<OwnRequest> => {
      if ('person' in found) throw new InputError('otherKindOfCode');
      const [now, token] = [school.now(), newToken()];
      await dropRequest(db, http, now);
      const waiting = await db
        .selectFrom('join_requests')
        .select('id')
        .where('group_id', '=', found.group)
        .where('state', '=', 'waiting')
        .execute();
      if (waiting.length >= MAX_WAITING) throw new ApiError(409, 'tooManyWaiting', { max: MAX_WAITING });
      await db
        .insertInto('join_requests')
        .values({
          ...{ id: newId(), token: hashOf(token), group_id: found.group, state: 'waiting' },
          ...{ name, badge, language, expires_at: now + REQUEST_MS },
        })
        .execute();
      setCookie(http, REQUEST_COOKIE, token, { ...cookieOptions(http), maxAge: REQUEST_MS / 1000 });
      return { state: 'waiting', name, groupName: (await groupOf(db, found.group)).name };
    }),
  ),

  handle(readOwnRequest, ({ school, http }) => ownRequest(school.db, http, school.now())),

  handle(withdrawRequest, async ({ school, http }) => {
    await dropRequest(school.db, http, school.now());
    deleteCookie(http, REQUEST_COOKIE, cookieOptions(http));
    return null;
  }),

  handle(enterSchool, ({ school, body: { code }, http, address }) => {
    if (code === undefined)
      return school.write(async (db) => {
        const request = await ownRequest(db, http, school.now());
        if (request.state !== 'admitted') throw new ApiError(409, 'notAdmitted');
        return enter(db, http, request.person.id, school.now());
      });
    return withCode(school, code, address, async (db, found) => {
      if ('group' in found) throw new InputError('otherKindOfCode');
      await endPersonalCode(db, found.person);
      return enter(db, http, found.person, school.now());
    });
  }),
];
