import { expect, test } from '@playwright/test';
import { GAMES } from '../../src/app/games';
import { skipRasterising } from './no-raster';
import { hold } from './target';

/** Longer than any flourish. */
const SETTLE_MS = 2500;
const WATCH_MS = 2000;

for (const { id } of GAMES) {
  test(`${id} at rest`, async ({ page }) => {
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
      return hold(`A table at rest, ${id}`, `${drawn} frames in ${WATCH_MS / 1000} s`, 'none', drawn === 0);
    }
  });
}
