import type { Page } from '@playwright/test';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { openSite, type Site } from './support/site';
import { expect, test as base } from './support/test';

const test = base.extend<{ site: Site }>({
  site: async ({ browserName }, use, info) => {
    const site = await openSite(info.outputPath(browserName));
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

test.use({ serviceWorkers: 'allow' });

const SHORT = { seed: 'offline', shuffle: 'machine', extent: 'deal' };

async function visitOnce(page: Page): Promise<void> {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('after one visit, a round is dealt with the host gone, across a reload', async ({ page, context, site }) => {
  await visitOnce(page);
  site.close();
  await context.setOffline(true);
  const table = await RoundInPage.open(page, SHORT);
  const dealer = new Dealer(table, await Touch.on(page));
  await dealer.dealUntil(({ type }) => type === 'deliver-packet');
  await page.reload();
  await table.ready();
  await dealer.dealUntil();
  await table.expectScore(100);
});

test('the browser can read the manifest and its icons under a path', async ({ page, context, site, request }) => {
  await page.goto('./');
  const { errors, url, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? '') as { start_url: string; icons: { src: string }[] };
  expect(new URL(manifest.start_url, url).href).toBe(site.url);
  const icons = await Promise.all(manifest.icons.map(({ src }) => request.get(new URL(src, url).href)));
  expect(icons.map((icon) => icon.headers()['content-type'])).toEqual(['image/png', 'image/png', 'image/png']);
});

test('an update is found when the app comes back to the front', async ({ page, site }) => {
  await visitOnce(page);
  await page.tap('[data-go=settings]');
  await expect(page.locator('[data-offline=ready]')).toBeVisible();
  site.release();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.locator('[data-offline=update]')).toBeVisible();
});

test('an update in mid-round changes nothing until it is taken at home, with no other page open', async ({
  page,
  context,
  site,
}) => {
  await visitOnce(page);
  const script = page.locator('script[type=module]');
  const table = await RoundInPage.open(page, SHORT);
  const dealer = new Dealer(table, await Touch.on(page));
  await dealer.dealUntil(({ type }) => type === 'deliver-packet');

  site.release();
  const other = await context.newPage();
  await other.goto('./');
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await other.tap('[data-update]');
  await expect(other.getByText('First close')).toBeVisible();
  await other.close();

  await expect(page.locator('[data-update]')).toHaveCount(0);
  await dealer.dealUntil();
  await table.expectScore(100);
  await page.getByRole('button', { name: 'Home' }).tap();
  // This screen's script is gone from the host.
  await page.tap('[data-go=settings]');
  await expect(page.locator('[data-offline=update]')).toBeVisible();
  await page.getByRole('button', { name: 'Home' }).tap();
  await expect(script).toHaveAttribute('src', /assets\//);

  await page.tap('[data-update]');
  await expect(script).toHaveAttribute('src', /next\//);
  await expect(page.locator('.past-score')).toHaveText(['100']);
  await expect(page.locator('[data-update]')).toHaveCount(0);
});
