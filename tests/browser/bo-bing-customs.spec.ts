import { packHouse } from '../../src/formats/packed-house';
import { HOUSES } from '../../src/games/bo-bing/procedure/house';
import { houseRules } from '../../src/games/bo-bing/procedure/house-rules';
import { CUSTOMS } from '../../src/games/bo-bing/rules/throws';
import { Dealer } from './driver/dealer';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

test('the editor reads each custom back as a rule', async ({ page }) => {
  await page.goto('./#/houses/bo-bing');
  await page.getByRole('button', { name: /copy/i }).first().tap();
  for (const custom of CUSTOMS) await page.locator(`[data-option="${custom}-true"]`).tap();
  for (const rule of [
    /go round clockwise/,
    /no extra prizes/,
    /by their own number/,
    /but fours is equal/,
    /at once\. Call it/,
  ])
    await expect(page.locator('#reads')).toContainText(rule);
  await page.locator('[data-save-house]').tap();
  await expect(page.getByText(/5 local customs/)).toBeVisible();
});

test('a game with every custom is refereed by touch, until six alike ends it', async ({ page }) => {
  const house = packHouse({ ...HOUSES.traditional, name: 'Ours', customs: CUSTOMS }, houseRules);
  const incidents = 'challenge,extra-prize,six-alike';
  const referee = await Dealer.open(page, { game: 'bo-bing', seed: 'moon', house, incidents });
  await referee.dealUntil();
  expect(referee.table.state.turn).toBe(3);
  await referee.table.expectScore(100);
});
