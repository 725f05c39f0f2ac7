import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { createClient } from '../../src/school/api/client';

type Send = (path: string, init: RequestInit) => Response | Promise<Response>;

/** One browser: it keeps its cookies, and calls routes as the app does. `send` gives the whole response. */
export function browserOn(target: Send, cookies: Record<string, string> = {}) {
  const send = async (path: string, init: RequestInit = {}) => {
    const cookie = Object.entries(cookies).map(([name, value]) => `${name}=${value}`);
    const response = await target(path, { ...init, headers: { Cookie: cookie.join('; '), ...init.headers } });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) cookies[name] = value;
      else delete cookies[name];
    }
    return response;
  };
  return { cookies, send, call: createClient(send) };
}

export type Browser = ReturnType<typeof browserOn>;

/** Makes an empty database on the PostgreSQL server at `url`, and gives its address. */
export async function newDatabase(url: string) {
  const name = `school_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return url.replace(/[^/]+$/, name);
}
