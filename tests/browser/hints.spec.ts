import { Dealer } from './driver/dealer';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

test('hints come in steps, survive a reload, and are listed on the scorecard with the likely mistake', async ({
  page,
}) => {
  const dealer = await Dealer.open(page, { seed: 'g1', mode: 'guided', extent: 'deal', shuffle: 'machine' });
  const { table } = dealer;
  const [button, steps] = [page.locator('[data-hint]'), page.locator('[data-hint-step]')];
  await dealer.dealUntil(({ type }) => type === 'deliver-packet');
  const number = table.state.plan.machineNumber;

  await button.tap();
  await expect(steps).toContainText([`The number is ${number}. Who is 1`]);
  await page.reload();
  await table.ready();
  await button.tap();
  await expect(steps).toHaveCount(1);
  await button.tap();
  await expect(steps).toContainText(['Who is 1', 'Count yourself as 1']);

  await dealer.make({ type: 'deliver-packet', place: number % 7 });
  await expect(page.locator('[data-slip] [data-likely]')).toContainText('counted from 0');
  await button.tap();
  await button.tap();
  await expect(steps.last()).toContainText('The first hand goes to');
  await page.tap('[data-show-me]');

  await dealer.make(...table.dueTogether());
  await expect(steps).toHaveCount(0);
  await dealer.dealUntil();
  await table.expectScore(75, ['wrong-seat']);
  await expect(page.locator('[data-help]')).toContainText('Think · Rule · Answer · Show me');
  await expect(page.locator('[data-mark] [data-likely]')).toContainText('counted from 0');
});
