import { expect, test, type Page } from '@playwright/test';
import { GAMES } from '../../src/app/games';
import { skipRasterising } from './no-raster';
import { beside, inBothBuilds } from './release';
import { hold } from './target';

/** Longer than any flourish. */
const SETTLE_MS = 2500;
const WATCH_MS = 2000;

async function framesAtRest(page: Page, id: string): Promise<number> {
  await skipRasterising(page);
  await page.goto(`./?game=${id}&seed=bench&mode=practice&events=quiet`);
  const table = page.locator('[data-actions]');
  await table.waitFor();
  const counter = await page.evaluateHandle(() => {
    const seen = { frames: 0 };
    const { clear } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.clear = function (mask) {
      seen.frames++;
      clear.call(this, mask);
    };
    return seen;
  });
  const frames = (): Promise<number> => counter.evaluate((seen) => seen.frames);
  await page.setViewportSize({ width: 820, height: 1180 });
  await expect.poll(frames, 'turning the tablet draws, and is counted').toBeGreaterThan(0);

  // While players bet or roll the table is not at rest.
  for (;;) {
    const actions = await table.getAttribute('data-actions');
    await page.waitForTimeout(SETTLE_MS);
    if (actions !== (await table.getAttribute('data-actions'))) continue;
    const before = await frames();
    await page.waitForTimeout(WATCH_MS);
    const drawn = (await frames()) - before;
    if (actions !== (await table.getAttribute('data-actions'))) continue;
    return drawn;
  }
}

for (const { id } of GAMES) {
  test(`${id} at rest`, async ({ browser }) => {
    const drawn = await inBothBuilds(browser, (page) => framesAtRest(page, id));
    const figure = beside(drawn, (frames) => `${frames} frames in ${WATCH_MS / 1000} s`);
    hold(`A table at rest, ${id}`, figure, 'none', drawn.today === 0);
  });
}
