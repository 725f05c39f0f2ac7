import { rmSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { recordLists, recordStamps } from '../../src/school/records/routes';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import { onEachDatabase } from './each-database';
import { percentile, report } from './measure';
import { fillRoster } from './school-people';
import { hold } from './target';

const [PEOPLE, RESULTS, TARGET_MS, TRIES] = [2000, 10_000, 300, 20];

/** From asking until the reply has been parsed. */
async function timesOf(ask: () => Promise<unknown>) {
  const times: number[] = [];
  for (let i = 0; i < TRIES; i++) {
    const began = performance.now();
    await ask();
    times.push(performance.now() - began);
  }
  const [median, high] = [percentile(times, 50), percentile(times, 95)];
  return { high, figure: `${high.toFixed(0)} ms at the 95th percentile, median ${median.toFixed(0)}` };
}

async function measure(name: string, databaseUrl?: string) {
  const where = newPlace(databaseUrl);
  const place = await openPlace(where);
  const groups = await fillRoster(place, { people: PEOPLE, results: RESULTS });
  const accounts = [
    ['an administrator', PEOPLE, await place.account('administrator')],
    [
      'a supervisor',
      3 * groups[0].people.length,
      await place.account('supervisor', { groups: groups.slice(0, 3).map(({ group }) => group) }),
    ],
  ] as const;
  await place.close();
  const school = await startSchool(where);
  try {
    for (const [who, people, { cookies }] of accounts) {
      const { call } = school.browser(cookies);
      const lists = await call(recordLists);
      expect([lists.people.length, lists.summaries.length]).toEqual([people, (people * RESULTS) / PEOPLE]);
      const roster = await timesOf(() => call(recordLists));
      hold(
        `${name}: the roster of ${who}, ${people} people`,
        roster.figure,
        `${TARGET_MS} ms`,
        roster.high <= TARGET_MS,
      );
      const poll = await timesOf(() => call(recordStamps));
      report(`${name}: asking whether it has changed`, poll.figure, `${TARGET_MS} ms`, poll.high <= TARGET_MS);
    }
  } finally {
    await school.stop();
    rmSync(where.folder, { recursive: true });
  }
}

test('the roster of a large school', () => onEachDatabase(measure));
