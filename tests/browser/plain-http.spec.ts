import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import config from './playwright.config';
import { expect, test } from './support/test';

// Browsers trust 127.0.0.1 as they do https, but not a name that leads there.
test.use({
  baseURL: config.use?.baseURL?.replace('127.0.0.1', 'classroom.test'),
  sound: true,
  serviceWorkers: 'allow',
  launchOptions: {
    ...config.use?.launchOptions,
    args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'],
  },
});

test('on plain http a round is dealt with sound, kept, backed up and restored', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'http', shuffle: 'machine', extent: 'deal' });
  expect(await page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator])).toEqual([false, false]);
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await table.expectScore(100);

  await page.getByRole('button', { name: 'Home' }).tap();
  await expect(page.locator('.past-score')).toHaveText(['100']);
  await page.tap('[data-go=settings]');
  await expect(page.locator('[data-offline]')).toContainText('https');
  await expect(page.locator('[data-persistent=false]')).toContainText('may clear your records');
  const [download] = await Promise.all([page.waitForEvent('download'), page.tap('[data-back-up]')]);
  await page.setInputFiles('input[type=file]', await download.path());
  await expect(page.getByRole('status')).toHaveText('Everything in that file is already here.');
  expect(table.errors).toEqual([]);
});
