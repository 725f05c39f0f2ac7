import AxeBuilder from '@axe-core/playwright';
import { packHouse } from '../../src/formats/packed-house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { THREE_BETS } from '../games/pai-gow/procedure/side-bet-houses';
import { Dealer } from './driver/dealer';
import { unfold } from './support/folds';
import { expect, test } from './support/test';

for (const [width, height] of [
  [1024, 768],
  [768, 1024],
] as const) {
  test(`a round with three side bets scores 100 by touch at ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const dealer = await Dealer.open(page, {
      seed: 'three',
      house: packHouse(THREE_BETS, houseRules),
      shuffle: 'machine',
      incidents: 'side-win,sensor-fault',
    });
    await dealer.dealUntil((move) => move.type === 'set');
    await dealer.choose('pays', 'side-1');
    await expect(dealer.table.handle('board')).toHaveAccessibleName(/Queen’s Dragon.*Q-high, Pays 50 to 1/);
    await dealer.tap('board');
    await dealer.dealUntil();
    await dealer.table.expectScore(100);
    const settled = dealer.made.flatMap((move) => ('bet' in move && move.bet) || []);
    expect(settled).toEqual(expect.arrayContaining(['fortune', 'side-1', 'side-2']));
  });
}

test('the editor shows the edge of a table as it is typed, and saves a bet of the house’s own', async ({ page }) => {
  await page.goto('./#/houses/pai-gow/copy/default');
  await unfold(page, 'side');
  await page.selectOption('[name=sideBets]', 'insurance');
  await page.tap('[data-do=add-bet]');
  const edge = page.locator('[data-bet-edge]').last();
  await expect(edge).toContainText('7.35%');
  await page.fill('[name="sideBets.0.lines.5.amount"]', '30');
  await expect(edge).toContainText('The house loses');
  await page.tap('[data-do=remove-bet]');

  await page.selectOption('[name=sideBets]', 'own');
  await page.tap('[data-do=add-bet]');
  await page.fill('[name="sideBets.0.name"]', 'Lady <b>Luck</b>');
  await page.tap('[data-option="sideBets.0.reads-dealer"]');
  await page.tap('.bet-line-name');
  await page.selectOption('[name="sideBets.0.lines.0.when.0.hand"]', 'pai-gow');
  for (const end of ['from', 'to']) await page.selectOption(`[name="sideBets.0.lines.0.when.0.ranks.${end}"]`, '12');
  await page.fill('[name="sideBets.0.lines.0.amount"]', '50');
  await expect(edge).toContainText('10.02%');
  expect((await new AxeBuilder({ page }).include('#side').analyze()).violations).toEqual([]);

  await page.tap('[data-save-house]');
  await page.tap('[data-house=own] [data-do=use]');
  await page.goto('./#/drills');
  await expect(page.getByText('Your house’s own bets').first()).toBeVisible();
  await expect(page.getByText('Insurance')).toHaveCount(0);
});
