import { test } from '@playwright/test';
import { Supervisor, upload } from '../browser/support/supervisor';
import { attemptAt, resultOf, TINY } from '../certify/attempts';
import { grouped } from './measure';
import { hold } from './target';

const TIMES = 4;
/** Four times the records would take sixteen times as long if each were compared with every other. */
const MOST_GROWTH = 6;

const many = <T>(count: number, make: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const stamp = (id: string) => ({ version: 1, id, updatedAt: 1 });
const RESULT = resultOf(attemptAt(TINY));

const practice = (id: string, i: number) => ({
  ...{ version: 1, id, learner: 'a', game: 'pai-gow', at: i, coached: false },
  ...{ source: { kind: 'drill', drill: 'd' }, uses: [{ skill: 's', right: true, ms: i }] },
});
const summary = (i: number, person: string) => ({
  ...{ ...stamp(`r${i}`), person, attempt: `a${i}`, game: 'pai-gow', exam: 'Audition', validMonths: 12 },
  ...{ arrived: 'file', proctored: false, ending: 'finished', signed: false, reviewedAt: 0 },
  ...{ endedAt: RESULT.endedAt, score: 100, passed: true },
});
const person = (id: string, i: number) => ({ ...stamp(id), name: `Dealer ${i}`, badge: String(i), key: `badge ${i}` });

/** The smaller count of each kind, and how to make its stores. */
const BACKUPS: Record<string, [number, (count: number) => object]> = {
  'practice results': [5000, (count) => ({ evidence: many(count, (i) => practice(`e${i}`, i)) })],
  'practice results that share one id': [5000, (count) => ({ evidence: many(count, (i) => practice('e', i)) })],
  'people who share one id': [2500, (count) => ({ people: many(count, (i) => person('p', i)) })],
  'houses that share one id and name': [
    2500,
    (count) => ({ houses: many(count, (i) => ({ ...stamp('h'), game: 'g', house: { name: 'Reno', i }, packed: '' })) }),
  ],
  'exam results': [
    1000,
    (count) => ({
      people: many(count / 5, (i) => person(`p${i}`, i)),
      results: many(count, (i) => ({ ...stamp(`r${i}`), result: RESULT })),
      summaries: many(count, (i) => summary(i, `p${i % (count / 5)}`)),
    }),
  ],
};

for (const [name, [least, make]] of Object.entries(BACKUPS)) {
  test(`a backup of ${name}`, async ({ browser, baseURL }) => {
    const times: { first: number; again: number }[] = [];
    for (const count of [least, least * TIMES]) {
      const file = upload('b.json', JSON.stringify({ format: 'dragon-head/backup', version: 1, stores: make(count) }));
      const page = await browser.newPage({ baseURL, hasTouch: true });
      const supervisor = await Supervisor.arrive(page);
      await supervisor.open('about');
      const until = (words: string) => page.locator('.device-outcome', { hasText: words }).waitFor({ timeout: 0 });
      const began = performance.now();
      await supervisor.choose(file);
      await page.tap('[data-restore]', { timeout: 0 });
      await until('has been restored');
      const restored = performance.now();
      await supervisor.choose(file);
      await until('already here');
      times.push({ first: restored - began, again: performance.now() - restored });
      await page.close();
    }
    const [small, large] = times;
    const growth = Math.max(large.first / small.first, large.again / small.again);
    const figures = times.map(({ first, again }) => `${grouped(first)} ms, and ${grouped(again)} ms again`).join('; ');
    hold(
      `Restoring ${grouped(least)} and ${grouped(least * TIMES)} ${name}`,
      figures,
      `at most ${MOST_GROWTH} times as long`,
      growth <= MOST_GROWTH,
    );
  });
}
