import { expect, test, type Page } from '@playwright/test';
import { RoundInPage } from './driver/round-in-page';
import { dealtRecord, storeRecords } from './support/records';

test('a player hurries a slow dealer without an action, and stops at the next move', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'slow', players: '3' });
  await table.wait();
  await expect(page.locator('[data-handle^=bet-]', { hasText: 'still betting' })).toHaveCount(0);
  const actions = await table.actions();
  const speaking = page.getByRole('button', { name: /saying/ });
  await expect(speaking).toHaveCount(0);
  await page.clock.runFor(26_000);
  await expect(speaking).toHaveCount(1);
  expect(await table.actions()).toBe(actions);
  await page.getByRole('button', { name: /No more bets/ }).tap();
  await expect(speaking).toHaveCount(0);
});
