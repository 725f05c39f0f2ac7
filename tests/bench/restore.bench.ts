import { expect, test, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Supervisor, upload } from '../browser/support/supervisor';
import { attemptAt, resultOf, TINY } from '../certify/attempts';
import { grouped, percentile } from './measure';
import { countStored, onDisk, writePlainly } from './on-disk';
import { practiceHistory } from './practice-history';
import { beside, type Build } from './release';
import { hold } from './target';

const LEARNERS = 30;
const DAYS = 10;
const RUNS = 3;
const MOST_OVER_PLAIN = 1.5;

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

async function openSettings(page: Page): Promise<void> {
  // The home screen makes the database.
  await page.goto('./');
  await page.locator('.up-next.ready').waitFor();
  await page.goto('about:blank');
  await page.goto('./#/settings');
  await page.locator('[data-back-up]').waitFor();
}

/** From choosing the file to the outcome. Today's build shows a preview, which is accepted as soon as it appears. */
async function restore(page: Page, file: string): Promise<{ ms: number; steps: number }> {
  await openSettings(page);
  const watching = await page.evaluateHandle(() => {
    let began = 0;
    const shares = new Set<number>();
    addEventListener('change', () => (began = performance.now()), true);
    const outcome = new Promise<{ ms: number; steps: number }>((resolve, reject) => {
      new MutationObserver(() => {
        document.querySelector<HTMLElement>('[data-restore]:enabled')?.click();
        const bar = document.querySelector('progress');
        if (bar) requestAnimationFrame(() => shares.add(bar.value));
        const failure = document.querySelector('[role=alert]');
        if (failure) reject(new Error(failure.textContent));
        if (document.querySelector('.device-outcome')?.textContent.includes('Added'))
          resolve({ ms: performance.now() - began, steps: shares.size });
      }).observe(document.body, { childList: true, subtree: true, attributes: true, characterData: true });
    });
    return { outcome };
  });
  await page.locator('input[type=file]').setInputFiles(file);
  return watching.evaluate(({ outcome }) => outcome);
}

test(`a backup of ${LEARNERS} learners`, async () => {
  const histories = many(LEARNERS, (i) => practiceHistory(`learner-${i}`, DAYS, Date.now()));
  // A backup lists each store in the order of its ids. Both builds read version 1.
  const stores = Object.fromEntries(
    ['learners', 'rounds', 'evidence'].map((name) => [
      name,
      histories.flatMap((each) => each[name]).sort((a, b) => (a.id < b.id ? -1 : 1)),
    ]),
  );
  const lists = Object.entries(stores).map(
    ([name, all]) => `\n"${name}":[${all.map((each) => `\n${JSON.stringify(each)}`)}]`,
  );
  const text = `{"format":"dragon-head/backup","version":1,"madeAt":1,"stores":{${lists}}}\n`;
  const file = test.info().outputPath('backup.json.gz');
  writeFileSync(file, gzipSync(text));
  console.log(
    `It has ${grouped(stores.rounds.length)} rounds and ${grouped(stores.evidence.length)} practice results, in ${grouped(text.length / 1e6)} MB.`,
  );

  const runs: Record<Build, { plain: number; ms: number; steps: number }[]> = { release: [], today: [] };
  for (let run = 0; run < RUNS; run++)
    for (const build of ['release', 'today'] as const) {
      const plain = await onDisk(build, (page) => openSettings(page).then(() => writePlainly(page, stores)));
      const restored = await onDisk(build, async (page) => {
        const outcome = await restore(page, file);
        for (const name of ['rounds', 'evidence']) expect(await countStored(page, name)).toBe(stores[name].length);
        return outcome;
      });
      runs[build].push({ plain, ...restored });
    }
  const medians = (of: (run: (typeof runs.today)[number]) => number) => ({
    release: percentile(runs.release.map(of), 50),
    today: percentile(runs.today.map(of), 50),
  });
  const ratios = medians(({ ms, plain }) => ms / plain);
  const what = `Restoring ${LEARNERS} learners, beside a plain write of their records`;
  hold(
    what,
    beside(ratios, (each) => `${each.toFixed(2)} times`),
    `${MOST_OVER_PLAIN} times`,
    ratios.today <= MOST_OVER_PLAIN,
  );
  console.log(
    `  restoring: ${beside(
      medians(({ ms }) => ms),
      (ms) => `${grouped(ms)} ms`,
    )}`,
  );
  console.log(
    `  the plain write: ${beside(
      medians(({ plain }) => plain),
      (ms) => `${grouped(ms)} ms`,
    )}`,
  );
  const steps = medians((run) => run.steps).today;
  hold('Progress of that restore', `${steps} steps drawn`, 'it moves', steps > 2);
});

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
