import { expect, test, type Browser, type Page } from '@playwright/test';
import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import { setUp } from '../../src/games/pai-gow/ui/round/set-up';
import { Dealer } from '../browser/driver/dealer';
import { Touch } from '../browser/driver/hand';
import { RoundInPage } from '../browser/driver/round-in-page';
import { percentile } from './measure';
import { skipRasterising } from './no-raster';
import { dealInRealTime } from './real-time';
import { appTasks, CATEGORIES, frameTimes, spanTimes, touchTimes, type Task, type TraceEvent } from './script-time';
import { hold } from './target';

const SLOWED = 4;
const SEEDS = ['bench', 'bench-2', 'bench-3'];
/** Of the first 20,000 seeds of this form, these put the most real chips in six bets. */
const TALL_SEEDS = ['tall-17047', 'tall-17621'];
/** The allowance for the difference between two runs. */
const NOISE = 1.1;
const ROUND = { mode: 'guided', shuffle: 'hand', extent: 'full', players: '3', events: 'quiet' };

/** Opens a round without a reload, and traces the dealing of it. */
async function traceRound(browser: Browser, page: Page, seed: string, round = ROUND): Promise<Task[]> {
  const { house, scenario } = setUp(round);
  const table = RoundInPage.join(page, paiGow.start(house, scenario, seed));
  await page.evaluate(
    (url) => {
      history.pushState(null, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
    },
    `./?${new URLSearchParams({ ...round, seed })}`,
  );
  await table.ready();
  await page.waitForTimeout(1500);

  const dealer = new Dealer(table, await Touch.on(page));
  // A wobbling stroke moves in steps of about a card's width, as a quick finger does from frame to frame.
  dealer.wobble = 2;
  await browser.startTracing(page, { categories: CATEGORIES, path: test.info().outputPath(`${seed}.json`) });
  await dealInRealTime(table, dealer);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await table.expectScore(100);
  const tasks = appTasks(traceEvents);
  expect(touchTimes(tasks)).toHaveLength(dealer.gestures);
  return tasks;
}

function describe(times: readonly number[]): { figure: string; slow: number } {
  const [usual, slow, worst] = [50, 95, 100].map((rank) => (percentile(times, rank) * SLOWED).toFixed(1));
  expect(Number(usual)).toBeGreaterThan(0);
  const figure = `${slow} ms at the 95th percentile of ${times.length} (median ${usual}, worst ${worst})`;
  return { figure, slow: Number(slow) };
}

test.use({ serviceWorkers: 'block' });

test('script time over the first rounds of Pai Gow', async ({ page, browser }) => {
  await skipRasterising(page);
  await page.goto('./');
  await page.locator('[data-start]').waitFor();
  const rounds: Task[][] = [];
  for (const seed of SEEDS) rounds.push(await traceRound(browser, page, seed));

  for (const [what, times, most] of [
    ['Touch to the first changed frame', rounds.flatMap(touchTimes), 50],
    ['Script time for each frame while dealing', rounds.flatMap(frameTimes), 8],
  ] as const) {
    const { figure, slow } = describe(times);
    hold(`${what}, CPU time × ${SLOWED}`, figure, `under ${most} ms`, slow < most);
  }
  console.log(`Each frame with all script since the one before: ${describe(rounds.flatMap(spanTimes)).figure}`);
});

test('script time with six full stacks of real chips, beside the same rounds with labels', async ({
  page,
  browser,
}) => {
  await skipRasterising(page);
  await page.goto('./');
  await page.locator('[data-start]').waitFor();
  const times = { labels: [], real: [] };
  for (const [index, seed] of TALL_SEEDS.entries()) {
    // Whichever goes first warms the code up for the other, so they take turns.
    for (const chips of index % 2 === 0 ? ['real', 'labels'] : ['labels', 'real'])
      times[chips].push(...frameTimes(await traceRound(browser, page, seed, { ...ROUND, players: '6', chips })));
  }
  const [real, labels] = [describe(times.real), describe(times.labels)];
  hold(
    `Script time for each frame with real chips, CPU time × ${SLOWED}`,
    real.figure,
    `within a tenth of labels: ${labels.figure}`,
    real.slow <= labels.slow * NOISE,
  );
});
