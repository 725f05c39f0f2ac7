import { voidedResult } from '../certify/heavy-files';
import { Supervisor, upload } from './support/supervisor';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

test('a result with 5,000 marks draws a few, and the rest when asked', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.open('results');
  await supervisor.choose(upload('voids.json', JSON.stringify(voidedResult(500, 10))));
  await page.locator('[data-go^="supervisor/result/"]').first().tap();
  await expect(page.locator('.mark')).toHaveCount(50);
  expect(await page.locator('*').count()).toBeLessThan(2000);

  const part = page.locator('.part').last();
  await expect(part.locator('.more-marks')).toContainText('shows 5 of its 500 slips');
  await part.locator('[data-more-marks]').tap();
  await expect(part.locator('.mark').nth(5)).toBeFocused();
  for (let more = 0; more < 9; more++) await part.locator('[data-more-marks]').dispatchEvent('click');
  await expect(part.locator('.mark')).toHaveCount(500);
  await expect(part.locator('[data-more-marks]')).toHaveCount(0);

  await part.locator('.mark').last().locator('[data-go]').tap();
  await expect(page.locator('.mark-note article')).toHaveCount(1);
  expect(await page.locator('.scrubber i').count()).toBeLessThanOrEqual(201);
});
