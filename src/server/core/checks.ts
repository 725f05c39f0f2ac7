import type { HttpBindings } from '@hono/node-server';
import type { Context, Env } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { InputError } from '../../engine/input-error';
import { checkDepth, validate } from '../../formats/json';
import { ApiError, KB, PATH_PARAMETER, type Role, type Route } from '../../school/api/route';
import { checkOwner, SHARED, type Caller, type Owners } from './caller';
import type { Handler } from './handler';
import type { School } from './school';
import { signedInLearner, signedInStaff } from './sessions';

const SLOW_BODY_MS = 50;
export const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

/** A program sends no `Origin`, and needs no guard: it has only the cookies that it was given. */
function checkOrigin({ req }: Context, school: School): void {
  const origin = req.header('Origin');
  if (req.method === 'GET' || origin === undefined || origin === school.origin) return;
  const own = URL.canParse(origin) && new URL(origin).host === new URL(req.url).host;
  if (!own) throw new ApiError(403, 'otherOrigin');
}

/** A browser may hold a session of each side. The route's roles say which one it is calling with. */
async function identify(http: Context, { db, now }: School, roles: readonly Role[]): Promise<Caller> {
  const forStaff = roles.some((role) => role !== 'learner');
  const finders = forStaff ? [signedInStaff, signedInLearner] : [signedInLearner];
  let other: Caller | undefined;
  for (const find of finders) {
    const caller = await find(db, http, now());
    if (caller && roles.includes(caller.role)) return caller;
    other ??= caller;
  }
  // A learner's session does not mean that the supervisor at this browser lacks the right. They need to sign in.
  if (other && other.role !== 'learner') throw new ApiError(403, 'wrongRole', { case: other.role });
  throw new ApiError(401, 'signedOut', forStaff ? {} : { case: 'learner' });
}

function ownerChecks({ path, roles }: Route, owners: Owners): [string, Exclude<Owners[string], string>][] {
  return [...path.matchAll(PATH_PARAMETER)].flatMap(([, name = '']) => {
    const find = owners[name];
    if (!find) throw new Error(`Nothing says who owns :${name} in ${path}.`);
    if (find === SHARED) return [];
    if (roles === 'open') throw new Error(`${path} is open, but :${name} has an owner.`);
    return [[name, find]];
  });
}

async function readBody(http: Context, { body: schema, limit }: Route): Promise<unknown> {
  if (!schema) return undefined;
  const onError = (): never => {
    throw new ApiError(413, 'bodyTooLarge', { kilobytes: Math.round(limit / KB) });
  };
  // Node holds a body to its stated length. Counting it as a stream would cost as much as the rest of a small request.
  const stated = http.req.header('Content-Length');
  if (stated === undefined)
    await bodyLimit({ maxSize: limit, onError })(http as Context<Env, string>, () => Promise.resolve());
  else if (Number(stated) > limit) onError();
  const json: unknown = await http.req.json().catch(() => {
    throw new InputError('bodyNotJson');
  });
  checkDepth(json, 1);
  return validate(schema, json);
}

/** Only a proxy on this computer is believed about whom it speaks for. It adds that address last. */
function addressOf({ req, env }: Context, school: School): string {
  const address = (env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress ?? '';
  const proxied = school.origin !== undefined && LOOPBACK.test(address);
  return (proxied && req.header('X-Forwarded-For')?.split(',').at(-1)?.trim()) || address;
}

/** Puts every check in front of a handler. The body is read last, so a stranger cannot make the server read one. */
export function withChecks(
  { route, run }: Handler,
  school: School,
  owners: Owners,
): (http: Context) => Promise<Response> {
  const checks = ownerChecks(route, owners);
  const admit = async (http: Context, params: Record<string, string>): Promise<Caller | null> => {
    if (route.roles === 'open') return null;
    const caller = await identify(http, school, route.roles);
    for (const [name, find] of checks) {
      const id = params[name] ?? '';
      const themself = caller.role === 'learner' && name === 'person' && id === caller.person;
      if (!themself) checkOwner(caller, await find(school.db, id));
    }
    return caller;
  };
  return async (http) => {
    checkOrigin(http, school);
    const params: Record<string, string> = http.req.param();
    let caller = await admit(http, params);
    const admittedAt = school.now();
    const query = route.query && validate(route.query, http.req.query());
    const body = await readBody(http, route);
    // A request that was held open must not outlast its session.
    if (school.now() - admittedAt > SLOW_BODY_MS) caller = await admit(http, params);
    const reply = await run({ school, caller, params, body, query, http, address: addressOf(http, school) } as never);
    return reply instanceof Response ? reply : http.json(reply ?? null);
  };
}
