import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { clockLooksWrong } from '../../../src/certify/records/result-dates';
import { addMonths } from '../../../src/formats/day';
import { RoundStore } from '../../../src/storage/rounds/round-store';
import { knowledgeOf } from '../../../src/study/knowledge';
import { backupOf, FAIL, PASS, released, sat, Tablet } from '../tablet';

const TODAY = '2027-03-10T12:00Z';
let now: number;
let tablet: Tablet;
const setClock = (time: string) => void (now = Date.parse(time));
const standing = async (on = tablet) => (await on.standings())[0];

beforeEach(async () => {
  vi.stubEnv('TZ', 'UTC');
  setClock(TODAY);
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  tablet = new Tablet();
  await tablet.add('Ann Lee', '101');
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe('a pass filed while the tablet was a year ahead', () => {
  let pass: string;
  beforeEach(async () => {
    setClock('2028-03-09T12:00Z');
    pass = await tablet.sit('Ann Lee', PASS);
    await tablet.sign(pass);
    setClock(TODAY);
  });

  test('does not outrank a later fail, even once its date has come', async () => {
    const fail = await tablet.sit('Ann Lee', FAIL);
    expect(await standing()).toMatchObject({ failedSince: { id: fail }, dateWarnings: new Map([[pass, 'future']]) });
    setClock('2028-04-01T12:00Z');
    expect(await standing()).toMatchObject({ failedSince: { id: fail } });
    expect((await standing()).dateWarnings.get(pass)).toBe('order');
  });

  test('does not outrank a fail from another tablet', async () => {
    const other = new Tablet();
    await other.store.file(sat(FAIL, 'Ann Lee', '101'), { arrived: 'file' });
    await other.restore(tablet, ({ likely }) => likely!);
    expect((await standing(other)).failedSince).not.toBeNull();
  });

  test('is put right without losing its sign-off, and stays right through an older backup', async () => {
    const backup = await tablet.backUp();
    expect(clockLooksWrong((await tablet.store.lists()).summaries, '2027-03-10')).toBe(true);
    for (const satOn of ['2027-03-11', '2020-01-01', '2027-02-30'])
      await expect(tablet.store.review(pass, { satOn })).rejects.toThrow('unlikelyDay');
    const { review } = await tablet.store.review(pass, { satOn: '2027-03-09' });
    await tablet.restore(backup);
    expect(await standing()).toMatchObject({ status: 'passed', expiresOn: '2028-03-09', dateWarnings: new Map() });
    expect(new Date(review.signOff!.at).toISOString()).toMatch(/^2027-03-10/);
  });
});

test('a pass filed while the tablet said 2020 comes after the fail before it, is noticed, and can be put right', async () => {
  await tablet.sit('Ann Lee', FAIL);
  setClock('2020-01-01T12:00Z');
  const pass = await tablet.sit('Ann Lee', PASS);
  await tablet.sign(pass);
  setClock(TODAY);
  expect(await standing()).toMatchObject({ status: 'expired', dateWarnings: new Map([[pass, 'ancient']]) });
  await tablet.store.review(pass, { satOn: '2027-03-10' });
  expect(await standing()).toMatchObject({ status: 'passed', expiresOn: '2028-03-10', failedSince: null });
});

test('a file keeps its own date when the tablet that imports it says 2020', async () => {
  const result = sat(PASS, 'Ann Lee', '101');
  setClock('2020-01-01T12:00Z');
  await tablet.store.file(result, { arrived: 'file' });
  setClock(TODAY);
  expect(await standing()).toMatchObject({
    status: 'awaiting',
    awaiting: { satOn: '2027-03-10' },
    dateWarnings: new Map(),
  });
});

test('a file that is dated in the future counts from when it was filed, and is noticed', async () => {
  const result = sat(PASS, 'Ann Lee', '101', { endedAt: Date.UTC(2040, 0) });
  await tablet.store.file(result, { arrived: 'file' });
  await tablet.sign(result.fingerprint);
  expect(await standing()).toMatchObject({
    expiresOn: '2028-03-10',
    dateWarnings: new Map([[result.fingerprint, 'claimed']]),
  });
});

test('an old fail that is imported after a new pass stays before it', async () => {
  await tablet.sign(await tablet.sit('Ann Lee', PASS));
  await tablet.store.file(sat(FAIL, 'Ann Lee', '101', { endedAt: Date.UTC(2027, 1, 1) }), { arrived: 'file' });
  expect(await standing()).toMatchObject({ status: 'passed', failedSince: null, dateWarnings: new Map() });
});

test.each(['Pacific/Kiritimati', 'UTC', 'America/Los_Angeles'])('expiry is the same day in %s', async (zone) => {
  vi.stubEnv('TZ', zone);
  // Seven in the evening in Las Vegas.
  const endedAt = Date.parse('2027-03-02T03:00Z');
  const result = sat(PASS, 'Ann Lee', '101', { endedAt, endedOn: '2027-03-01' });
  await tablet.store.file(result, { arrived: 'file' });
  await tablet.sign(result.fingerprint);
  await tablet.restore(await backupOf(released(sat(PASS, 'Zoe Kim', '102', { endedAt }))));
  expect((await tablet.standings()).map(({ expiresOn }) => expiresOn)).toEqual(['2028-03-01', '2028-03-02']);
  now = new Date(2028, 2, 1, 23, 59).getTime();
  expect((await standing()).status).toBe('expiring');
  now = new Date(2028, 2, 2, 0, 1).getTime();
  expect((await standing()).status).toBe('expired');
});

test.each([
  ['2027-01-31', 1, '2027-02-28'],
  ['2028-02-29', 12, '2029-02-28'],
  ['2027-11-30', 3, '2028-02-29'],
])('%s and %i months is %s', (day, months, due) => expect(addMonths(day, months)).toBe(due));

describe('practice', () => {
  let count = 0;
  const answer = (right: boolean) => ({
    ...{ version: 1 as const, id: `e${count++}`, learner: 'x', game: 'g', at: Date.now(), coached: false },
    ...{ source: { kind: 'drill' as const, drill: 'd' }, uses: [{ skill: 's', right, ms: 1 }] },
  });
  const known = async () => knowledgeOf(await new RoundStore(tablet.database).evidence.list('x', 'g')).get('s')!;

  test.each(['now', 'by the first release'])(
    'a miss recorded a year ahead, %s, is mended by right answers',
    async (how) => {
      const { evidence } = new RoundStore(tablet.database);
      setClock('2028-03-10T12:00Z');
      await (how === 'now' ? evidence.add(answer(false)) : tablet.put({ evidence: [answer(false)] }));
      setClock(TODAY);
      expect((await known()).missed).toBe(true);
      for (let i = 0; i < 50; i++) await evidence.add(answer(true));
      expect(await known()).toMatchObject({ missed: false, streak: 50 });
      // The longest wait between two reviews is 60 days.
      expect((await known()).due).toBeLessThan(Date.parse('2027-05-10'));
    },
  );

  test('a miss recorded while the tablet said 2020 still counts', async () => {
    const { evidence } = new RoundStore(tablet.database);
    await evidence.add(answer(true));
    setClock('2020-01-01T12:00Z');
    await evidence.add(answer(false));
    setClock(TODAY);
    expect((await known()).missed).toBe(true);
  });
});
