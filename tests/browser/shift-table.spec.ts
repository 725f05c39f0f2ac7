import { Dealer } from './driver/dealer';
import { axeFaults } from './support/screens';
import { expect, test } from './support/test';

test('a ten-minute shift is worked by touch with no slip, and goes on after a reload in mid-buy-in', async ({
  page,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  const dealer = await Dealer.open(page, { seed: 'felt', shift: '10' });
  const { table } = dealer;
  await dealer.dealUntil(({ type }) => type === 'call-change');
  await dealer.tap('change', 'key-7');
  const cash = await table.handle('cash').getAttribute('aria-label');

  await page.reload();
  await table.ready();
  await expect(table.handle('cash')).toHaveAttribute('aria-label', cash ?? 'some cash');
  await expect(table.handle('amount')).toHaveAttribute('aria-label', 'Amount to call: $7');
  expect(await axeFaults(page)).toEqual([]);
  await dealer.tap('key-erase', 'change');

  await dealer.dealUntil();
  await table.expectScore(100);
});
