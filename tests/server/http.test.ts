import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games';
import { checkIn } from '../../src/school/briefing/briefing';
import { createApi } from '../../src/server/api';
import { openSchool } from '../../src/server/open-school';
import { browserOn } from './browser';
import { openTestSchool } from './test-school';

async function checkingIn() {
  const school = await openTestSchool();
  const ann = await school.learner(await school.group());
  const path = `/api/people/${ann.id}/check-in`;
  const post = async (body: BodyInit, headers = {}) => {
    const response = await ann.send(path, { method: 'POST', body, headers, duplex: 'half' });
    return { status: response.status, ...(await response.json()).error };
  };
  return { ...school, ann, post };
}

const BODY = '{"activity":null}';

test.each(['http://elsewhere.test', 'http://localhost:81', 'http://localhost.elsewhere.test', 'null'])(
  'a change from the origin %s is refused, whatever its cookies',
  async (Origin) => {
    const { post } = await checkingIn();
    expect(await post(BODY, { Origin })).toMatchObject({ status: 403, code: 'otherOrigin' });
    expect(await post(BODY, { Origin: 'http://localhost' })).toEqual({ status: 200 });
  },
);

test('behind a proxy, the public origin may make changes', async () => {
  const { school, ann } = await checkingIn();
  const api = createApi({ ...school, origin: 'https://school.test' }, console.error);
  const from = (Origin: string) =>
    browserOn((path, init) => api.request(path, { ...init, headers: { ...init.headers, Origin } }), ann.cookies);
  const input = { params: { person: ann.id }, body: { activity: null } };
  expect((await from('https://school.test').call(checkIn, input)).person.id).toBe(ann.id);
  await expect(from('http://school.test').call(checkIn, input)).rejects.toMatchObject({ code: 'otherOrigin' });
});

test('a bad body is refused with its cause', async () => {
  const { post } = await checkingIn();
  expect(await post('{"activity":')).toMatchObject({ status: 400, message: 'The request’s body is not JSON.' });
  expect(await post('{"activity":7}')).toMatchObject({ status: 400, facts: { field: 'activity' } });
  expect(await post('['.repeat(5000) + ']'.repeat(5000))).toMatchObject({ status: 400, code: 'tooDeep' });
});

test('a body past its limit is refused without being read to its end, whether or not it states its length', async () => {
  const { post } = await checkingIn();
  const refusal = { status: 413, message: 'This is too much to send at once. The limit is 16 kB.' };
  const endless = () => new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1024).fill(32)) });
  expect(await post(endless())).toMatchObject(refusal);
  expect(await post(endless(), { 'Content-Length': String(16 * 1024 + 1) })).toMatchObject(refusal);
  expect(await post(BODY.padEnd(16 * 1024))).toEqual({ status: 200 });
});

test('a request that is held open does not outlast its session', async () => {
  const { post, db, clock } = await checkingIn();
  const signOutAndSend = async (stream: ReadableStreamDefaultController) => {
    await db.deleteFrom('sessions').execute();
    clock.now += 1000;
    stream.enqueue(new TextEncoder().encode(BODY));
    stream.close();
  };
  // Nothing is pulled until the server reads the body, which it does once it has let the request in.
  const held = new ReadableStream({ pull: signOutAndSend }, { highWaterMark: 0 });
  expect(await post(held)).toMatchObject({ status: 401, code: 'signedOut' });
});

test('an unknown route, and an id that no database can hold, are refused in the usual shape', async () => {
  const { ann } = await checkingIn();
  const refusal = async (path: string) => (await (await ann.send(path, { method: 'POST' })).json()).error.code;
  expect(await refusal('/api/nothing')).toBe('noRoute');
  expect(await refusal('/api/people/a%00b/check-in')).toBe('nulInText');
});

test('a write that fails changes nothing, and writes in two processes take turns', async () => {
  const { school, db, anotherProcess } = await openTestSchool();
  const count = db.selectFrom('settings').select('value').where('key', '=', 'count');
  const failing = school.write(async (db) => {
    await db.insertInto('settings').values({ key: 'count', value: '99' }).execute();
    throw new Error('Failed.');
  });
  await expect(failing).rejects.toThrow('Failed.');
  await db.insertInto('settings').values({ key: 'count', value: '0' }).execute();
  // Two connections to SQLite in one thread would wait for each other for ever.
  const other = school.kind === 'postgres' ? (await anotherProcess()).school : school;
  const add = ({ write }: typeof school) =>
    write(async (db) => {
      const [{ value }] = (await db.executeQuery(count.compile())).rows;
      await db
        .updateTable('settings')
        .set({ value: String(Number(value) + 1) })
        .where('key', '=', 'count')
        .execute();
    });
  await Promise.all(Array.from({ length: 20 }, (_, i) => add(i % 2 ? school : other)));
  expect(await count.execute()).toEqual([{ value: '20' }]);
});

test('records that a newer release has migrated are refused, and left as they are', async () => {
  const { school, db, databaseUrl } = await openTestSchool();
  await sql`insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')`.execute(db);
  await expect(openSchool({ folder: school.folder, databaseUrl, games: GAMES })).rejects.toMatchObject({
    code: 'newerSchool',
  });
});
