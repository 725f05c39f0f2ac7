import { rmSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { sql } from 'kysely';
import { DAY_MS } from '../../src/formats/day';
import { learnerReport, liveClass, slipsInSkill } from '../../src/school/live/routes';
import { sendPractice, type PracticeRecord } from '../../src/school/practice/routes';
import { recordLists } from '../../src/school/records/routes';
import type { Browser } from '../server/browser';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import { onEachDatabase } from './each-database';
import { grouped, percentile } from './measure';
import { copyPractice, ingest, practiceOf } from './school-data';
import { fillRoster } from './school-people';
import { hold } from './target';

const [PEOPLE, RESULTS, RECORDS_EACH, CLASS, TARGET_MS, TRIES, SENDS] = [2000, 10_000, 500, 14, 300, 20, 200];

/** From asking until the reply has been parsed. */
async function timesOf<T>(items: readonly T[], ask: (item: T) => Promise<unknown>) {
  const times: number[] = [];
  for (const item of items) {
    const began = performance.now();
    await ask(item);
    times.push(performance.now() - began);
  }
  return times;
}

async function holdView(what: string, ask: () => Promise<unknown>) {
  const times = await timesOf(Array.from({ length: TRIES }), ask);
  const [median, high] = [percentile(times, 50), percentile(times, 95)];
  hold(
    what,
    `${high.toFixed(0)} ms at the 95th percentile, median ${median.toFixed(0)}`,
    `${TARGET_MS} ms`,
    high <= TARGET_MS,
  );
}

/** The median cost of sending one record by itself. The first half only warms the server up. */
async function costOfOne({ call }: Browser, person: string, records: readonly PracticeRecord[]) {
  const times = await timesOf(records, async (record) => {
    const { accepted } = await call(sendPractice, { params: { person }, body: { records: [record] } });
    if (accepted.length !== 1) throw new Error(`${record.id} was refused.`);
  });
  return percentile(times.slice(times.length / 2), 50);
}

async function measure(name: string, databaseUrl?: string) {
  const now = Date.now();
  const where = newPlace(databaseUrl);
  const place = await openPlace(where);
  const { db } = place;
  const [{ group: everyone, people }] = await fillRoster(place, { people: PEOPLE, results: RESULTS, groups: 1 });
  const models = people.slice(0, CLASS);
  for (const [i, person] of models.entries()) await ingest(db, person, practiceOf(`model-${i}`, RECORDS_EACH, now));
  const cookies = [];
  for (const person of people) cookies.push(await place.learnerCookies(person));
  const teacher = await place.account('administrator');
  /** PostgreSQL does this by itself soon after so many rows are added. */
  const settle = () => databaseUrl && sql`vacuum analyze`.execute(db);
  const stored = async () =>
    (await db.selectFrom('practice_records').select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow())
      .count;

  const school = await startSchool(where);
  try {
    const [sender, tablet] = [people[CLASS], school.browser(cookies[CLASS])];
    await copyPractice(db, models, people.slice(CLASS, PEOPLE / 10));
    await settle();
    const few = await stored();
    const before = await costOfOne(tablet, sender, practiceOf('before', 2 * SENDS, now));
    await copyPractice(db, models, people.slice(PEOPLE / 10));
    // The sender's own records grow tenfold too.
    await ingest(db, sender, practiceOf('more', 9 * (RECORDS_EACH + 2 * SENDS), now));
    await settle();
    const many = await stored();
    expect(many).toBeGreaterThanOrEqual(Math.max(1_000_000, 10 * few));
    const after = await costOfOne(tablet, sender, practiceOf('after', 2 * SENDS, now));
    hold(
      `${name}: sending one more record, with ${grouped(few)} stored and then ${grouped(many)}`,
      `${before.toFixed(1)} ms and then ${after.toFixed(1)} ms, ${(after / before).toFixed(2)} times as much`,
      'twice as much',
      after <= 2 * before,
    );

    const { call } = school.browser(teacher.cookies);
    const periods = { today: String(now - DAY_MS), '7 days': String(now - 7 * DAY_MS), 'all time': undefined };
    const viewsOf = async (group: string, size: number) => {
      const params = { group };
      for (const [period, since] of Object.entries(periods)) {
        await db.updateTable('sessions').set({ seen_at: Date.now(), activity: 'lesson/shuffle' }).execute();
        const { members, missed } = await call(liveClass, { params, query: { since } });
        expect([members.length, missed.length > 0]).toEqual([size, true]);
        await holdView(`${name}: a class of ${grouped(size)}, ${period}`, () =>
          call(liveClass, { params, query: { since } }),
        );
      }
      const query = { game: 'pai-gow', skill: 'commission' };
      await holdView(`${name}: their slips in one skill, all time`, () => call(slipsInSkill, { params, query }));
    };
    expect((await call(recordLists)).summaries).toHaveLength(RESULTS);
    await holdView(`${name}: the whole roster`, () => call(recordLists));
    await viewsOf(everyone, PEOPLE);
    const small = await place.group('A class');
    await db.updateTable('people').set({ group_id: small }).where('id', 'in', models).execute();
    await viewsOf(small, CLASS);
    await holdView(`${name}: the learner with most practice`, () =>
      call(learnerReport, { params: { person: sender } }),
    );
  } finally {
    await school.stop();
    await place.close();
    rmSync(where.folder, { recursive: true });
  }
}

test('the class view, with a million practice records', () => onEachDatabase(measure));
