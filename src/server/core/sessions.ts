import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { DAY_MS } from '../../formats/day';
import { hashOf, newId, newToken } from '../database/ids';
import type { Db } from '../database/tables';
import type { Caller, LearnerCaller, StaffCaller } from './caller';

/** They are apart, so that a supervisor can sign in on a learner's tablet without signing the learner out. */
export const COOKIES = { staff: 'dragon-head-staff', learner: 'dragon-head-learner' } as const;
type Side = keyof typeof COOKIES;

const LIFETIMES: Readonly<Record<Side, number>> = { staff: DAY_MS / 2, learner: 365 * DAY_MS };
const MAX_DEVICE_LENGTH = 200;

export type SessionHolder = { readonly account: string } | { readonly person: string };

function sideOf(holder: SessionHolder): Side {
  return 'account' in holder ? 'staff' : 'learner';
}

/** The attributes of every cookie that the school sets. Behind a proxy, only the page's origin shows that it is HTTPS. */
export function cookieOptions({ req }: Context): { httpOnly: true; sameSite: 'Strict'; path: string; secure: boolean } {
  const secure = [req.url, req.header('Origin')].some((url) => url?.startsWith('https:'));
  return { httpOnly: true, sameSite: 'Strict', path: '/api', secure };
}

export async function createSession(
  db: Db,
  holder: SessionHolder,
  now: number,
  device = '',
): Promise<{ id: string; token: string }> {
  const [id, token] = [newId(), newToken()];
  await db
    .insertInto('sessions')
    .values({
      ...{ id, token: hashOf(token), device: device.slice(0, MAX_DEVICE_LENGTH) },
      ...('account' in holder ? { account_id: holder.account } : { person_id: holder.person }),
      ...{ created_at: now, seen_at: now, expires_at: now + LIFETIMES[sideOf(holder)] },
    })
    .execute();
  return { id, token };
}

/** Signs this browser in, and gives the session's id. Whoever was signed in before on the same side is signed out. */
export async function startSession(db: Db, http: Context, holder: SessionHolder, now: number): Promise<string> {
  const side = sideOf(holder);
  const before = hashOf(getCookie(http, COOKIES[side]) ?? '');
  await db
    .deleteFrom('sessions')
    .where((is) => is.or([is('token', '=', before), is('expires_at', '<=', now)]))
    .execute();
  const { id, token } = await createSession(db, holder, now, http.req.header('User-Agent'));
  setCookie(http, COOKIES[side], token, { ...cookieOptions(http), maxAge: LIFETIMES[side] / 1000 });
  return id;
}

export async function endSession(db: Db, http: Context, caller: Caller): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', caller.session).execute();
  deleteCookie(http, COOKIES[caller.role === 'learner' ? 'learner' : 'staff'], cookieOptions(http));
}

// Neither of these is cached, so that signing out or cutting off a tablet counts at once in every process.

export async function signedInStaff(db: Db, http: Context, now: number): Promise<StaffCaller | undefined> {
  const token = getCookie(http, COOKIES.staff);
  if (!token) return undefined;
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.account_id')
    .leftJoin('group_staff', 'group_staff.account_id', 'accounts.id')
    .select(['sessions.id as session', 'accounts.id', 'name', 'role', 'accounts.person_id as person', 'group_id'])
    .where('token', '=', hashOf(token))
    .where('expires_at', '>', now)
    .where('disabled_at', 'is', null)
    .execute();
  if (!rows[0]) return undefined;
  const { session, role, id, name, person } = rows[0];
  const groups = role === 'supervisor' ? rows.flatMap((row) => row.group_id ?? []) : null;
  return { role, session, account: { id, name, person }, groups };
}

export async function signedInLearner(db: Db, http: Context, now: number): Promise<LearnerCaller | undefined> {
  const token = getCookie(http, COOKIES.learner);
  if (!token) return undefined;
  const row = await db
    .selectFrom('sessions')
    .innerJoin('people', 'people.id', 'sessions.person_id')
    .select(['sessions.id as session', 'people.id as person', 'group_id as group'])
    .where('token', '=', hashOf(token))
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return row && { role: 'learner', ...row };
}
