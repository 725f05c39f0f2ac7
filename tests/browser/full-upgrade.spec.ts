import { readStore } from './support/stored';
import { pickUpTablet, releasedStorage, storedOnTablet } from './support/tablet';
import { expect, test } from './support/test';

test.use({ storageState: releasedStorage });

test('the release’s storage opens whole on a device that has no room left', async ({ page, context, baseURL }) => {
  await pickUpTablet(page);
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL!).origin, quotaSize: 1 });
  await page.goto('./?game=pai-gow');
  await expect(page.locator('.up-next.ready')).toBeVisible();
  await expect(page.locator('.past-round').first()).toBeVisible();
  for (const name of ['rounds', 'evidence'] as const) expect(await readStore(page, name)).toEqual(storedOnTablet(name));
});
