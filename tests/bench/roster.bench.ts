import { test, type Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { Supervisor, upload, type Upload } from '../browser/support/supervisor';
import { attemptAt, examOf, resultOf } from '../certify/attempts';
import { samplePath } from '../samples/files';
import { grouped, percentile } from './measure';
import { beside, inBothBuilds, type Build } from './release';

const PEOPLE = 2000;
const RESULTS = 10_000;
const RUNS = 5;
const DAY_MS = 86_400_000;
const stamped = (id: string) => ({ version: 1, id, updatedAt: Date.now() });

/** As the first release stored them. Every result is a whole audition. They share one sitting's actions, since no list replays them. */
async function fill(page: Page): Promise<void> {
  const people = Array.from({ length: PEOPLE }, (_, i) => {
    const badge = String(i).padStart(5, '0');
    return {
      ...stamped(`p${i}`),
      name: `${['Zoë', '김민준', '王芳'][i % 3]} ${(i * 7919) % PEOPLE}`,
      badge,
      key: `badge ${badge}`,
    };
  });
  const summaries = Array.from({ length: RESULTS }, (_, i) => ({
    ...stamped(String(i).padStart(64, '0')),
    ...{ person: `p${i % PEOPLE}`, attempt: `a${i}`, game: 'pai-gow', exam: 'Audition', validMonths: 12 },
    ...{ arrived: 'file', proctored: false, ending: 'finished', signed: false, reviewedAt: 0 },
    ...{ endedAt: Date.now() - (i % 731) * DAY_MS, score: 70 + (i % 31), passed: i % 31 >= 10 },
  }));
  const records = JSON.stringify({ people, summaries, result: resultOf(attemptAt(examOf())) });
  await page.evaluate(async (text) => {
    const { people, summaries, result } = JSON.parse(text);
    const opening = indexedDB.open('dragon-head');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const write = (name: string, all: readonly object[]): Promise<unknown> => {
      const transaction = opening.result.transaction(name, 'readwrite');
      for (const each of all) transaction.objectStore(name).put(each);
      return new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    };
    await write('people', people);
    await write('summaries', summaries);
    while (summaries.length > 0)
      await write(
        'results',
        summaries.splice(0, 200).map(({ id, version, updatedAt }) => ({ id, version, updatedAt, result })),
      );
  }, records);
}

/** Milliseconds from a tap on `control`, or from typing `text` in it, to the frame after `shown` appears. */
function time(page: Page, control: string, shown: string, text?: string): Promise<number> {
  return page.locator(control).evaluate(
    async (element: HTMLInputElement, { shown, text }) => {
      const start = performance.now();
      if (text === undefined) element.click();
      else Object.assign(element, { value: text }).dispatchEvent(new Event('input'));
      while (!document.querySelector(shown)) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return Math.round(performance.now() - start);
    },
    { shown, text },
  );
}

function print<T>(what: string, measured: Record<Build, T>, figureOf: (each: T) => number): void {
  const figures = { release: figureOf(measured.release), today: figureOf(measured.today) };
  console.log(`${what}: ${beside(figures, (ms) => `${grouped(ms)} ms`)}`);
}

/** By its address, because the two builds' home screens lead there in different ways. */
async function arrive(page: Page): Promise<Supervisor> {
  const supervisor = new Supervisor(page);
  await page.goto('./#/supervisor');
  await supervisor.choosePin();
  return supervisor;
}

async function openRoster(page: Page) {
  const supervisor = await arrive(page);
  await supervisor.open('about');
  await fill(page);
  await page.reload();
  await page.locator('[name=pin]').waitFor();
  const start = Date.now();
  await supervisor.unlock();
  await page.locator('.supervisor').waitFor();
  const times = { first: Date.now() - start, open: [] as number[], search: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    await page.reload();
    await supervisor.unlock();
    times.open.push(await time(page, '[data-go="supervisor/roster"]', `[data-found="${PEOPLE}"]`));
    times.search.push(await time(page, '[type=search]', '[data-found="1"]', 'zoe 01998'));
    await supervisor.open('about');
  }
  return times;
}

test(`the roster, with ${PEOPLE} people and ${RESULTS} results`, async ({ browser }) => {
  const times = await inBothBuilds(browser, openRoster);
  console.log(`Upgrading the roster from the first release: ${grouped(times.today.first)} ms`);
  print('Opening the roster', times, ({ open }) => percentile(open, 50));
  print('Searching the roster', times, ({ search }) => percentile(search, 50));
});

async function importResults(page: Page, files: Upload[]) {
  const supervisor = await arrive(page);
  await supervisor.open('results');
  const pauses = await page.evaluateHandle(() => {
    const found = [0];
    new PerformanceObserver((list) => found.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: 'longtask',
    });
    return found;
  });
  const start = Date.now();
  await supervisor.choose(files);
  await supervisor
    .rows('results')
    .nth(files.length - 1)
    .waitFor();
  return { ms: Date.now() - start, pause: Math.max(...(await pauses.jsonValue())) };
}

test('importing the results of the first release', async ({ browser }) => {
  const files = readdirSync(samplePath('1', 'results')).map((name) =>
    upload(name, readFileSync(samplePath('1', `results/${name}`))),
  );
  const times = await inBothBuilds(browser, (page) => importResults(page, files));
  print(`Importing ${files.length} results`, times, ({ ms }) => ms);
});

// The first release cannot read today's results.
test('importing auditions', async ({ page }) => {
  const files = Array.from({ length: 20 }, (_, i) =>
    upload(`${i}.json`, JSON.stringify(resultOf(attemptAt(examOf(), `s${i}`)))),
  );
  const { ms, pause } = await importResults(page, files);
  console.log(`Importing ${files.length} auditions: ${grouped(ms)} ms, with a longest pause of ${grouped(pause)} ms`);
});
