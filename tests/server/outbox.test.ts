import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { sql } from 'kysely';
import { afterEach, expect, test, vi } from 'vitest';
import { fetchPractice } from '../../src/school/practice/routes';
import { writeSetting } from '../../src/server/database/settings';
import { dealtRecord } from '../browser/screens-rounds';
import { openTestSchool, type TestSchool } from './test-school';

afterEach(() => void vi.unstubAllGlobals());

type Send = (path: string, init: RequestInit) => Promise<Response>;

/** A page of the app on a tablet of its own, with a network that can fail. Only the newest one can be used. */
async function openTablet(school: TestSchool, person: string) {
  const local = new Map([['dragon-head.learner', 'local']]);
  const browser = await school.tablet(person);
  const network = { send: browser.send as Send };
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', { getItem: (key) => local.get(key) ?? null, setItem: local.set.bind(local) });
  vi.stubGlobal('location', { hash: '#/course', search: '' });
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('fetch', (path: string, init: RequestInit) => network.send(path, init));
  const load = async () => {
    vi.resetModules();
    return {
      ...(await import('../../src/storage/school/sync')),
      ...(await import('../../src/storage/school/membership')),
      ...(await import('../../src/storage/device')),
    };
  };
  const page = await load();
  await page.saveMembership({ id: person, name: 'Ann' });
  return { ...page, browser, network, local, reload: load };
}

function evidence(id: string, learner = 'local') {
  const uses = [{ skill: 'cut', right: true, ms: 900.5 }];
  const source = { kind: 'drill', drill: 'review' } as const;
  return { version: 1, id, learner, game: 'pai-gow', at: Date.now(), source, coached: false, uses } as const;
}

async function annAtSchool() {
  const school = await openTestSchool();
  const ann = await school.learner(await school.group());
  const atSchool = async () => {
    const ids: string[] = [];
    for (let page = { cursor: 0, more: true }; page.more;) {
      const next = await ann.call(fetchPractice, { params: { person: ann.id }, query: { after: String(page.cursor) } });
      ids.push(...next.records.map(({ id }) => id));
      page = next;
    }
    return ids.sort();
  };
  return { school, person: ann.id, atSchool, tablet: await openTablet(school, ann.id) };
}

const offline: Send = () => Promise.reject(new TypeError('Failed to fetch'));

test('earlier practice is sent, and not that of another learner on the tablet, nor an unfinished round', async () => {
  const { tablet, atSchool } = await annAtSchool();
  const ids = Array.from({ length: 250 }, (_, i) => `e${i + 100}`);
  for (const id of ids) await tablet.rounds.evidence.add(evidence(id));
  await tablet.rounds.evidence.add(evidence('theirs', 'other'));
  await tablet.rounds.save({ ...dealtRecord('whole'), learner: 'local' });
  await tablet.rounds.save({ ...dealtRecord('half', { until: 'set' }), learner: 'local' });
  await tablet.syncNow();
  expect(await atSchool()).toEqual([...ids, 'whole']);
  expect(tablet.syncStatus.value).toEqual({ waiting: 0, refused: [], problem: null });
});

test('work done with no network waits through a reload, and an answer that was lost adds nothing twice', async () => {
  const { tablet, atSchool, person } = await annAtSchool();
  await tablet.syncNow();
  tablet.network.send = offline;
  await tablet.rounds.evidence.add(evidence('a'));
  const page = await tablet.reload();
  await page.syncNow();
  expect(page.briefing.value?.person.id).toBe(person);
  expect(page.syncStatus.value).toMatchObject({ waiting: 1, problem: { code: 'schoolUnreachable' } });

  tablet.network.send = async (path, init) => {
    const response = await tablet.browser.send(path, init);
    return path.endsWith('/practice') ? offline(path, init) : response;
  };
  await page.syncNow();
  expect([page.syncStatus.value.waiting, await atSchool()]).toEqual([1, ['a']]);
  tablet.network.send = tablet.browser.send;
  await page.syncNow();
  expect([page.syncStatus.value.waiting, await atSchool()]).toEqual([0, ['a']]);
});

/** SQLite really runs out of pages. PostgreSQL is made to raise the error that a full disk gives. */
async function setDiskFull({ db, school }: TestSchool, full: boolean) {
  if (school.kind === 'sqlite') return sql.raw(`pragma max_page_count = ${full ? 1 : 1e9}`).execute(db);
  const raise = full ? `raise exception using errcode = 'disk_full'` : 'return new';
  await sql
    .raw(`create or replace function fail() returns trigger language plpgsql as $$ begin ${raise}; end $$`)
    .execute(db);
  await sql`create or replace trigger fail before insert on practice_records for each row execute function fail()`.execute(
    db,
  );
}

test('a full disk at the school is named, and the tablet keeps what was not accepted', async () => {
  const { school, tablet, atSchool } = await annAtSchool();
  const reported = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await tablet.rounds.save({ ...dealtRecord('whole'), learner: 'local' });
  await setDiskFull(school, true);
  await tablet.syncNow();
  expect(tablet.syncStatus.value).toMatchObject({ waiting: 1, problem: { status: 507, code: 'schoolDiskFull' } });
  expect([await atSchool(), reported.mock.calls.length]).toEqual([[], 1]);
  await setDiskFull(school, false);
  await tablet.syncNow();
  expect(await atSchool()).toEqual(['whole']);
  reported.mockRestore();
});

test('a learner is signed out even while the school cannot take their work', async () => {
  const { tablet } = await annAtSchool();
  await tablet.rounds.evidence.add(evidence('a'));
  const full = Response.json({ error: { code: 'schoolDiskFull' } }, { status: 507 });
  tablet.network.send = async (path, init) => (path.endsWith('/practice') ? full : tablet.browser.send(path, init));
  await tablet.signOut();
  expect([tablet.browser.cookies, tablet.syncStatus.value.waiting]).toEqual([{}, 1]);
});

test('a record that the school refuses stays on the tablet, and holds up no other', async () => {
  const { tablet, atSchool } = await annAtSchool();
  await tablet.rounds.evidence.add({ ...evidence('bad'), uses: 'damaged' });
  await tablet.rounds.evidence.add(evidence('good'));
  await tablet.syncNow();
  expect(await atSchool()).toEqual(['good']);
  expect(tablet.syncStatus.value).toMatchObject({ waiting: 0, refused: [{ kind: 'evidence', id: 'bad' }] });
  expect(await tablet.learners.countRecords('local')).toBe(2);
});

test('the learner’s other tablet fetches their records, and does not send them back', async () => {
  const { school, tablet, person } = await annAtSchool();
  await tablet.rounds.evidence.add(evidence('a'));
  await tablet.rounds.save({ ...dealtRecord('whole'), learner: 'local' });
  await tablet.syncNow();
  const other = await openTablet(school, person);
  await other.syncNow();
  expect((await other.rounds.evidence.list('local', 'pai-gow')).map(({ id }) => id).sort()).toEqual(['a']);
  expect((await other.rounds.get('whole')).file).toEqual(dealtRecord('whole').file);
  expect(other.syncStatus.value.waiting).toBe(0);
});

test('after the school is restored from a backup, the tablet sends everything again', async () => {
  const { school, tablet, atSchool } = await annAtSchool();
  await tablet.rounds.evidence.add(evidence('a'));
  await tablet.syncNow();
  await school.db.deleteFrom('practice_records').execute();
  await tablet.syncNow();
  expect(await atSchool()).toEqual([]);
  await writeSetting(school.db, 'epoch', 'restored');
  await tablet.syncNow();
  expect(await atSchool()).toEqual(['a']);
});

test('a tablet that is handed on with no network sends the first learner’s work, and only that, and signs them out', async () => {
  const { school, tablet, atSchool } = await annAtSchool();
  await tablet.syncNow();
  tablet.network.send = offline;
  await tablet.rounds.evidence.add(evidence('hers'));
  tablet.local.set('dragon-head.learner', 'next');
  await tablet.rounds.evidence.add(evidence('his', 'next'));
  await tablet.syncNow();
  tablet.local.set('dragon-head.learner', 'local');
  await tablet.syncNow();
  expect(tablet.briefing.value).toBeNull();

  tablet.network.send = tablet.browser.send;
  const cookies = { ...tablet.browser.cookies };
  await tablet.syncNow();
  expect(await atSchool()).toEqual(['hers']);
  expect(tablet.syncStatus.value.problem?.code).toBe('signedOut');
  expect((await school.browser(cookies).send(`/api/people/${tablet.browser.id}/practice`)).status).toBe(401);
});

test('a tablet that is cut off keeps its work, and sends it when the learner joins again', async () => {
  const { school, tablet, person } = await annAtSchool();
  await school.db.deleteFrom('sessions').execute();
  await tablet.rounds.evidence.add(evidence('a'));
  await tablet.syncNow();
  expect(tablet.syncStatus.value).toMatchObject({ waiting: 1, problem: { code: 'signedOut' } });
  tablet.network.send = (await school.tablet(person)).send;
  await tablet.saveMembership({ id: person, name: 'Ann' });
  await tablet.syncNow();
  expect(tablet.syncStatus.value).toEqual({ waiting: 0, refused: [], problem: null });
});
