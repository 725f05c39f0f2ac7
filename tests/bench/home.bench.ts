import { expect, test, type Page } from '@playwright/test';
import { grouped, percentile } from './measure';
import { onDisk, writePlainly } from './on-disk';
import { EXERCISES_A_DAY, practiceHistory, roundAt, ROUNDS_A_DAY } from './practice-history';
import { beside, type Build } from './release';
import { hold } from './target';

const DAYS = 25;
const TIMES = 10;
const MOST_GROWTH = 1.5;
const VISITS = 7;
const SLOWDOWN = 4;
const LEARNER = 'a';

/** Notes the frame after "Up next" and the list of rounds are both on the screen. */
function watchHome(learner: string): void {
  localStorage.setItem('dragon-head.learner', learner);
  const usable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.up-next.ready') || !document.querySelector('.past')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { usable });
}

async function visit(page: Page, game: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`./?game=${game}`, { waitUntil: 'commit' });
  return page.evaluate<number>('usable');
}

function countEvidence(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('dragon-head');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const counting = opening.result.transaction('evidence').objectStore('evidence').count();
    opening.result.close();
    return new Promise<number>((resolve) => (counting.onsuccess = () => resolve(counting.result)));
  });
}

/** The app adds a round's evidence when its scorecard is first opened, so each visit has something new to count. */
async function finishRound(page: Page, id: string): Promise<void> {
  const before = await countEvidence(page);
  await writePlainly(page, { rounds: [roundAt(LEARNER, id, Date.now(), 1)] });
  await page.goto(`./#/round/${id}`);
  await expect.poll(() => countEvidence(page)).toBe(before + 1);
}

async function fill(page: Page, days: number): Promise<void> {
  await page.addInitScript(watchHome, LEARNER);
  for (const game of ['sic-bo', 'pai-gow']) await visit(page, game);
  await writePlainly(page, practiceHistory(LEARNER, days, Date.now()));
}

async function slowly<T>(page: Page, work: () => Promise<T>): Promise<T> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const outcome = await work();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  await page.goto('about:blank');
  return outcome;
}

const CASES = {
  usual: 'The home screen',
  other: 'The home screen of a game that they have never dealt',
  first: 'The first visit after a restore or an update',
};
type Times = Record<keyof typeof CASES, number[]>;

/** The two histories take turns, so that a slow spell falls on both alike. */
function measure(build: Build): Promise<Times[]> {
  return onDisk(build, (short) =>
    onDisk(build, async (long) => {
      const pages = [short, long];
      const times = pages.map((): Times => ({ usual: [], other: [], first: [] }));
      for (const [index, page] of pages.entries()) {
        await fill(page, index === 0 ? DAYS : DAYS * TIMES);
        times[index].first.push(await slowly(page, () => visit(page, 'pai-gow')));
      }
      for (let turn = 0; turn < VISITS; turn++)
        for (const [index, page] of pages.entries()) {
          times[index].other.push(await slowly(page, () => visit(page, 'sic-bo')));
          await visit(page, 'pai-gow');
          await expect(page.locator('.past-round')).toHaveCount(8);
          await finishRound(page, `new-${turn}`);
          times[index].usual.push(await slowly(page, () => visit(page, 'pai-gow')));
        }
      return times;
    }),
  );
}

test(`the home screen, with ${TIMES} times the history`, async () => {
  const times = { release: await measure('release'), today: await measure('today') };
  const sizes = (aDay: number) => `${grouped(DAYS * aDay)} and ${grouped(DAYS * TIMES * aDay)}`;
  console.log(`The histories have ${sizes(ROUNDS_A_DAY)} rounds, and ${sizes(EXERCISES_A_DAY)} exercises.`);
  for (const [name, what] of Object.entries(CASES)) {
    const [release, today] = [times.release, times.today].map((both) => both.map((each) => percentile(each[name], 50)));
    const growth = { release: release[1] / release[0], today: today[1] / today[0] };
    const figure = beside(growth, (each) => `${each.toFixed(2)} times as slow`);
    if (name === 'first') console.log(`${what}, which reads every record: ${figure}`);
    else hold(`${what}, with ${TIMES} times the history`, figure, `${MOST_GROWTH} times`, growth.today <= MOST_GROWTH);
    for (const [index, length] of ['short', 'long'].entries())
      console.log(
        `  ${length}: ${beside({ release: release[index], today: today[index] }, (ms) => `${grouped(ms)} ms`)}`,
      );
  }
});
