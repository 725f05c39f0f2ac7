import { Dealer } from './driver/dealer';
import { expect, test } from './support/test';

test('a round with real chips is dealt by touch, and no bet tells its sum', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const dealer = await Dealer.open(page, { seed: 'c1', chips: 'real', shuffle: 'machine', players: '4' });
  await dealer.dealUntil(({ type }) => type === 'pay');
  const bets = await page.locator('[data-handle^="bet-"]').evaluateAll((all) => all.map((each) => each.outerHTML));
  expect(bets.join()).toMatch(/bet of \w+ (white|red|green|black)/);
  expect(bets.join()).not.toContain('$');

  await dealer.dealUntil();
  await dealer.table.expectScore(100);
});
