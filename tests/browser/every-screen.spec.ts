import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { LANGUAGES } from '../../src/text/languages';
import { clippedText, furnish, openScreen, SCREENS } from './support/screens';

const SIZES = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
];

/** A folder for a picture of every screen. */
const SHOTS = process.env.DRAGON_HEAD_SHOTS;

test.setTimeout(600_000);

test('axe finds nothing serious on any screen', async ({ page }) => {
  await furnish(page);
  for (const screen of SCREENS) {
    await openScreen(page, screen, 'en');
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const found = serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
    expect.soft(found, screen.name).toEqual([]);
  }
});

for (const language of LANGUAGES) {
  test(`every screen opens offline in ${language}, with no text clipped either way up or enlarged`, async ({
    page,
    context,
  }) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await furnish(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);

    for (const screen of SCREENS) {
      await openScreen(page, screen, language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      for (const large of [false, true]) {
        await page.evaluate((on) => document.documentElement.toggleAttribute('data-large-text', on), large);
        for (const size of SIZES) {
          await page.setViewportSize(size);
          await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
          const name = `${language}-${screen.name}-${size.width}${large ? '-large' : ''}`;
          expect.soft(await clippedText(page), name).toEqual([]);
          if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name}.png` });
        }
      }
    }
    expect(errors).toEqual([]);
  });
}
