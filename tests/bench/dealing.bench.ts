import { expect, test, type Page } from '@playwright/test';
import { paiGow } from '../../src/games/pai-gow/procedure/game';
import { setUp } from '../../src/games/pai-gow/screens/set-up';
import { Dealer } from '../browser/support/dealer';
import { Touch } from '../browser/support/hand';
import { Sitting } from '../browser/support/sitting';
import { percentile } from './measure';
import { skipRasterising } from './no-raster';
import { appTasks, CATEGORIES, frameTimes, touchTimes, type TraceEvent } from './script-time';
import { hold } from './target';

const SLOWED = 4;
const ROUND = { seed: 'bench', mode: 'guided', shuffle: 'hand', extent: 'full', players: '3', events: 'quiet' };

/** Playwright's clock replaces animation frames, so the players are waited for in real time. */
async function dealRound(page: Page, sitting: Sitting): Promise<number> {
  const dealer = new Dealer(sitting, await Touch.on(page));
  // A wobbling stroke moves in steps of about a card's width, as a quick finger does from frame to frame.
  dealer.wobble = 2;
  for (;;) {
    await dealer.dealUntil(({ type }) => type === 'wait');
    const { complete, wakeAt, clock } = sitting.state;
    if (complete) return dealer.gestures;
    await page.waitForTimeout(wakeAt! - clock + 100);
    sitting.state = paiGow.step(sitting.state, { type: 'wait', at: wakeAt! });
  }
}

test.use({ serviceWorkers: 'block' });

test('script time over a round of Pai Gow', async ({ page, browser }) => {
  const { house, scenario } = setUp(ROUND);
  const sitting = Sitting.join(page, paiGow.start(house, scenario, ROUND.seed));
  await skipRasterising(page);
  await page.goto(`./?${new URLSearchParams(ROUND)}`);
  await sitting.ready();
  await page.waitForTimeout(1000);

  await browser.startTracing(page, { categories: CATEGORIES, path: test.info().outputPath('trace.json') });
  const gestures = await dealRound(page, sitting);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await sitting.expectScore(100);

  const tasks = appTasks(traceEvents);
  expect(touchTimes(tasks)).toHaveLength(gestures);
  for (const [what, times, most] of [
    ['Touch to the first changed frame', touchTimes(tasks), 50],
    ['Script time for each frame while dealing', frameTimes(tasks), 8],
  ] as const) {
    const [usual, slow, worst] = [50, 95, 100].map((rank) => (percentile(times, rank) * SLOWED).toFixed(1));
    expect(Number(usual)).toBeGreaterThan(0);
    const figure = `${slow} ms at the 95th percentile of ${times.length} (median ${usual}, worst ${worst})`;
    hold(`${what}, CPU time × ${SLOWED}`, figure, `under ${most} ms`, Number(slow) < most);
  }
});
