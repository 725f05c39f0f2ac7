import { Dealer } from './driver/dealer';
import { unfold } from './support/folds';
import { axeFaults, clippedText } from './support/screens';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

for (const viewport of [
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport });

    test('Sic Bo is dealt perfectly by touch with real chips', async ({ page }) => {
      const dealer = await Dealer.open(page, { game: 'sic-bo', seed: 'real2', chips: 'real', events: 'quiet' });
      await dealer.dealUntil();
      expect(dealer.made.map(({ type }) => type)).toContain('restack');
      await dealer.table.expectScore(100);
    });
  });
}

test('a house sets its chips, its commission and its shift, and is told of two chips alike', async ({ page }) => {
  await page.goto('./?renderer=canvas&animate=0#/houses/pai-gow');
  await page.getByRole('button', { name: /copy/i }).first().tap();
  await unfold(page, 'chips', 'shift');
  await page.locator('[data-do="add-chip"]').tap();
  await page.locator('[name="chips.1.colour"]').selectOption('red');
  await expect(page.locator('#chips [role="alert"]')).toHaveText('Two chips have the same colour.');
  await page.locator('[name="chips.1.colour"]').selectOption('blue');
  await page.locator('[name="commissionWays-prepaid"]').tap();
  await page.locator('[data-option="shift.approves-true"]').tap();
  await page.locator('[name="shift.approveFrom"]').fill('300');
  expect([await axeFaults(page), await clippedText(page)]).toEqual([[], []]);
  await page.locator('[data-save-house]').tap();
  await page.locator('[data-house="own"] [data-do="compare"]').tap();
  await expect(page.locator('#chips')).toContainText(
    'blue $1, red $5, green $25, black $100, purple $500, orange $1,000',
  );
  await expect(page.locator('#chips')).toContainText('prepaid beside the bet');
  await expect(page.locator('#shift')).toContainText('For a buy-in of $300 or more');
});
