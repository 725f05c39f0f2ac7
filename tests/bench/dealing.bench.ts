import { expect, test, type Browser, type Page } from '@playwright/test';
import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import { setUp } from '../../src/games/pai-gow/ui/round/set-up';
import { Dealer } from '../browser/driver/dealer';
import { Touch } from '../browser/driver/hand';
import { RoundInPage } from '../browser/driver/round-in-page';
import { percentile } from './measure';
import { skipRasterising } from './no-raster';
import { dealInRealTime } from './real-time';
import { beside, inBothBuilds, inBuild, type Build } from './release';
import { appTasks, CATEGORIES, spanTimes, touchTimes, type Task, type TraceEvent } from './script-time';
import { hold } from './target';

const SLOWED = 4;
const MOST_FRAME_MS = 10;
const MOST_TOUCH_MS = 30;
const SEEDS = ['bench', 'bench-2', 'bench-3'];
/** Of the first 20,000 seeds of this form, these put the most real chips in six bets. */
const TALL_SEEDS = ['tall-17047', 'tall-17621'];
const ROUND = { mode: 'guided', shuffle: 'hand', extent: 'full', players: '3', events: 'quiet' };

/** Opens a round without a reload, and traces the dealing of it. */
async function traceRound(browser: Browser, page: Page, seed: string, round: typeof ROUND): Promise<Task[]> {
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
  await browser.startTracing(page, { categories: CATEGORIES });
  await dealInRealTime(table, dealer);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await table.expectScore(100);
  const tasks = appTasks(traceEvents);
  expect(touchTimes(tasks)).toHaveLength(dealer.gestures);
  return tasks;
}

/** Deals some rounds in a page that has just loaded, so the first of them runs on code that is not yet warm. */
function traceRounds(browser: Browser, seeds: readonly string[], round: typeof ROUND) {
  return async (page: Page): Promise<Task[][]> => {
    await skipRasterising(page);
    await page.goto('./');
    await page.locator('[data-start]').waitFor();
    const rounds: Task[][] = [];
    for (const seed of seeds) rounds.push(await traceRound(browser, page, seed, round));
    return rounds;
  };
}

function holdTimes(table: string, rounds: Record<Build, Task[][]>): void {
  for (const [what, timesOf, most] of [
    ['All script from one frame to the next', spanTimes, MOST_FRAME_MS],
    ['Touch to the first changed frame', touchTimes, MOST_TOUCH_MS],
  ] as const) {
    const at = (rank: number, build: Build): number => percentile(rounds[build].flatMap(timesOf), rank) * SLOWED;
    const slow = { today: at(95, 'today'), release: at(95, 'release') };
    const [usual, worst] = [50, 100].map((rank) => at(rank, 'today').toFixed(1));
    expect(Number(usual)).toBeGreaterThan(0);
    const spread = `median ${usual} and worst ${worst}, of ${rounds.today.flatMap(timesOf).length}`;
    hold(
      `${what}, ${table}, CPU time × ${SLOWED}, 95th percentile`,
      `${beside(slow, (ms) => `${ms.toFixed(1)} ms`)}; ${spread}`,
      `${most} ms`,
      slow.today <= most,
    );
  }
  // A percentile of frames can be lowered by spreading the same work over more of them. This sum cannot.
  const total = (build: Build): number => rounds[build].flat().reduce((sum, { ms }) => sum + ms, 0) * SLOWED;
  const totals = { today: total('today'), release: total('release') };
  console.log(`        All script in these rounds: ${beside(totals, (ms) => `${(ms / 1000).toFixed(1)} s`)}`);
}

const NO_WORKER = { serviceWorkers: 'block' } as const;

test('script time over the first rounds of Pai Gow', async ({ browser }) => {
  holdTimes('three players', await inBothBuilds(browser, traceRounds(browser, SEEDS, ROUND), NO_WORKER));
});

test('script time at a full table, with labels and with tall stacks of real chips', async ({ browser }) => {
  const full = { ...ROUND, players: '6' };
  const labels = await inBothBuilds(browser, traceRounds(browser, TALL_SEEDS, full), NO_WORKER);
  holdTimes('six players with labels', labels);
  const real = traceRounds(browser, TALL_SEEDS, { ...full, chips: 'real' });
  // The release has no real chips, so its rounds with labels stand beside these.
  holdTimes('six players with real chips', { ...labels, today: await inBuild(browser, 'today', real, NO_WORKER) });
});
