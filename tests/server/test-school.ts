import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject } from 'vitest';
import { GAMES } from '../../src/cli/games';
import { createApi } from '../../src/server/api';
import { openSchool } from '../../src/server/open-school';
import { browserOn, newDatabase } from './browser';
import { fillerOf } from './staff';

const cleanUps: (() => unknown)[] = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** An empty school in this process, on the database of the test project, or on `kind`. Its clock moves only when told. */
export async function openTestSchool(kind: 'sqlite' | 'postgres' = inject('postgres') ? 'postgres' : 'sqlite') {
  const folder = mkdtempSync(join(tmpdir(), 'dragon-head-school-'));
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  const databaseUrl = kind === 'postgres' ? await newDatabase(inject('postgres')) : undefined;
  const clock = { now: Date.now() };

  const openProcess = async () => {
    const school = await openSchool({ folder, databaseUrl, games: GAMES, now: () => clock.now });
    cleanUps.push(school.close);
    const api = createApi(school, (error) => console.error(error));
    const browser = (cookies: Record<string, string> = {}, remoteAddress = '192.0.2.1') =>
      browserOn((path, init) => api.request(path, init, { incoming: { socket: { remoteAddress } } }), cookies);
    return { school, browser };
  };
  const { school, browser } = await openProcess();
  const fill = fillerOf(school);
  const tablet = async (id: string) => ({ id, ...browser(await fill.learnerCookies(id)) });
  return {
    ...{ school, db: school.db, databaseUrl, clock, browser, group: fill.group, person: fill.person, tablet },
    /** Another server on the same database, with nothing in memory. */
    anotherProcess: openProcess,
    async staff(...given: Parameters<typeof fill.account>) {
      const { cookies, ...account } = await fill.account(...given);
      return { ...account, ...browser(cookies) };
    },
    learner: async (...given: Parameters<typeof fill.person>) => tablet(await fill.person(...given)),
  };
}

export type TestSchool = Awaited<ReturnType<typeof openTestSchool>>;

export async function expectRefusal(call: Promise<unknown>, status: number, code?: string) {
  await expect(call).rejects.toMatchObject({ status, ...(code && { code }) });
}
