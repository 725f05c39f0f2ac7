import type { Page } from '@playwright/test';
import { LANGUAGES } from '../../src/i18n/languages';
import { EXAM_SCREENS, SUPERVISOR_SCREENS } from './support/certifying-screens';
import { axeFaults, clippedText, drawn, furnish, openScreen, rawKeys, SCREENS, type Screen } from './support/screens';
import { pickUpTablet, releasedStorage } from './support/tablet';
import { expect, failOnPageErrors, SHOTS, test } from './support/test';

failOnPageErrors();
test.setTimeout(600_000);

/** Checks the screen as it stands, and then with the tablet turned, which is how the next screen finds it. */
async function checkText(page: Page, screen: Screen, language: string): Promise<void> {
  const name = `${language}-${screen.name}`;
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  expect.soft(await rawKeys(page), name).toEqual([]);
  for (const turned of [false, true]) {
    const { width, height } = page.viewportSize()!;
    if (turned) await page.setViewportSize({ width: height, height: width });
    for (const large of [turned, !turned]) {
      await page.evaluate((on) => document.documentElement.toggleAttribute('data-large-text', on), large);
      await drawn(page);
      const view = `${name}-${page.viewportSize()!.width}${large ? '-large' : ''}`;
      expect.soft(await clippedText(page), view).toEqual([]);
      if (SHOTS) await page.screenshot({ path: `${SHOTS}/${view}.png` });
    }
  }
}

/** Loads the app once, and goes from screen to screen inside it. */
async function sweep(page: Page, screens: readonly Screen[], language: string): Promise<void> {
  for (const screen of screens) {
    await openScreen(page, screen, language, screen === screens[0]);
    await checkText(page, screen, language);
  }
}

test.describe('offline, a learner’s screens have no text clipped either way up or enlarged', () => {
  test.use({ serviceWorkers: 'allow' });
  test.beforeEach(async ({ page, context }) => {
    await furnish(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
  });

  // Loading each afresh shows a screen that leans on another's styles or words. One language is enough for that.
  test('in English, where axe finds nothing serious either', async ({ page }) => {
    for (const screen of SCREENS) {
      await openScreen(page, screen, 'en', true);
      expect.soft(await axeFaults(page, ['serious', 'critical']), screen.name).toEqual([]);
      await checkText(page, screen, 'en');
    }
  });

  test('in every other language', async ({ page }) => {
    for (const language of LANGUAGES) if (language !== 'en') await sweep(page, SCREENS, language);
  });
});

test.describe('nor have an exam’s screens and the supervisor’s', () => {
  test.use({ storageState: releasedStorage });

  for (const language of LANGUAGES) {
    test(`in ${language}`, async ({ page }) => {
      await pickUpTablet(page);
      await sweep(page, [...EXAM_SCREENS, ...SUPERVISOR_SCREENS], language);
    });
  }
});
