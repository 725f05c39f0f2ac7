import type { Page } from '@playwright/test';
import { packHouse } from '../../src/formats/packed-house';
import { houseRules } from '../../src/games/sic-bo/procedure/house-rules';
import { AUSTRALIAN, ODD_AND_EVEN_DICE } from '../games/sic-bo/other-houses';
import { Dealer } from './driver/dealer';
import { Finger } from './driver/finger';
import { middleOf, Touch } from './driver/hand';
import { unfold } from './support/folds';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

const edgeOf = (page: Page, line: string) => page.locator(`[data-line="${line}"] output`);

test('a house chooses its bets and a fraction, and they are on the player’s side', async ({ page }) => {
  await page.goto('./?renderer=canvas&animate=0#/houses/sic-bo');
  await page.getByRole('button', { name: /copy/i }).first().tap();
  await unfold(page, 'layout', 'pays');
  await page.locator('[data-option="layout-standard"]').tap();
  await page.locator('[name="bets-all-odd-even"]').tap();
  await page.locator('[name="bets-two-odd-even"]').tap();
  await expect(page.locator('[data-option="layout-own"]')).toHaveText('Your own, 54 spots');
  await expect(edgeOf(page, 'all-odd-even')).toHaveText('House edge 12.50%');
  await expect(edgeOf(page, 'pair-single')).toHaveCount(0);

  const odds = page.locator('[name="pays.lines.two-odd-even.odds"]');
  await odds.fill('3 to');
  await expect(odds).toHaveAttribute('aria-invalid', 'true');
  await odds.fill('7:5');
  await expect(edgeOf(page, 'two-odd-even')).toHaveText('House edge 10.00%');
  await odds.fill('1.5');
  await odds.blur();
  await expect(odds).toHaveValue('3 to 2');
  await expect(edgeOf(page, 'two-odd-even')).toHaveText('House edge 6.25%');
  await page.locator('[data-save-house]').tap();
  await expect(page.getByText(/Your own, 54 spots\s·/)).toBeVisible();

  await page.goto(
    `./?renderer=canvas&animate=0&game=sic-bo&house=${packHouse(ODD_AND_EVEN_DICE, houseRules)}#/page/sic-bo/player`,
  );
  const finger = new Finger(await Touch.on(page), (selector) => middleOf(page, selector));
  await expect(page.locator('[data-handle^="spot-"]')).toHaveCount(54);
  await finger.tap('spot-all-odd', 'spot-two-odd', 'spot-two-even', 'spot-all-even');
  await expect(page.locator('[data-handle="spot-two-odd"]')).toHaveAttribute('aria-label', /pays 3 to 2/);
  await finger.tap('spin');
  // One of the four $5 bets wins, at 3 to 2 or at 6 to 1.
  await expect(page.locator('[data-balance]')).toHaveText(/\$(992\.50|1,015)$/);
});

for (const [house, winner, viewport] of [
  [AUSTRALIAN, 'odd', { width: 1024, height: 768 }],
  [ODD_AND_EVEN_DICE, 'two-odd', { width: 768, height: 1024 }],
] as const) {
  test.describe(house.name, () => {
    test.use({ viewport });

    test('a round is dealt perfectly by touch', async ({ page }) => {
      const dealer = await Dealer.open(page, {
        game: 'sic-bo',
        seed: 'own',
        house: packHouse(house, houseRules),
        winner,
      });
      await dealer.dealUntil();
      expect(dealer.made).toContainEqual(expect.objectContaining({ type: 'pay', spot: winner }));
      await dealer.table.expectScore(100);
    });
  });
}
