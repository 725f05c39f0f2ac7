import { launch, type Page } from 'puppeteer-core';
import { findFirefox } from '../../.scripts/firefox.js';
import { dealShortRound, hasTaken, type Remote } from './driver/short-round';
import { expect, test } from './support/test';

function remote(page: Page, baseURL = ''): Remote {
  return {
    open: (query) => page.goto(baseURL + query),
    async boxOf(selector) {
      const box = await (await page.waitForSelector(selector))?.boundingBox();
      if (!box) throw new Error(`${selector} is not on the screen.`);
      return box;
    },
    async stroke([from, ...rest]) {
      const finger = await page.touchscreen.touchStart(from.x, from.y);
      for (const { x, y } of rest) await finger.move(x, y);
      await finger.end();
    },
    taken: (actions) => page.waitForFunction(hasTaken, {}, actions),
  };
}

// Playwright drives only its own build of Firefox, so this goes by WebDriver BiDi.
test('in Firefox, a round is dealt by touch and kept', async ({ baseURL }) => {
  test.slow();
  const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 1180, height: 820 });
    await dealShortRound(remote(page, baseURL), 'firefox');
    await page.reload();
    const score = await page.waitForSelector('[data-score]');
    expect(await score?.evaluate(({ textContent }) => textContent)).toBe('100');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
