import { Dealer } from './driver/dealer';
import { Finger } from './driver/finger';
import { middleOf, Touch } from './driver/hand';
import { unfold } from './support/folds';
import { openFromMore } from './support/home';
import { expect, failOnPageErrors, test } from './support/test';

test.use({ sound: true });
failOnPageErrors();

test('a Sic Bo round with a void throw is dealt perfectly by touch', async ({ page }) => {
  const dealer = await Dealer.open(page, { game: 'sic-bo', seed: 'touch', incidents: 'void-request,late-bet' });
  await dealer.dealUntil();
  expect(dealer.table.state.dome.throws).toBe(2);
  await dealer.table.expectScore(100);
});

test('Sic Bo slips are marked, and a pay being built survives a reload', async ({ page }) => {
  const dealer = await Dealer.open(page, { game: 'sic-bo', seed: 'slips', house: 'online', winner: 'double' });
  await dealer.dealUntil(({ type }) => type === 'clasp');
  await dealer.make({ type: 'press' });
  await page.locator('.slip-card .icon-button').tap();
  await dealer.dealUntil(({ type }) => type === 'pay');
  const { spot } = dealer.table.due as { spot: string };
  await dealer.make({ type: 'take', spot });
  await expect(page.locator('[data-slip="winner-taken"]')).toBeVisible();
  await page.locator('.slip-card .icon-button').tap();
  await dealer.tap('chip-2500');
  await expect(async () => {
    await page.reload();
    await expect(dealer.table.handle('sum')).toHaveAttribute('aria-label', '$25 counted out');
  }).toPass();
  await dealer.tap('clear');
  await dealer.dealUntil();
  await dealer.table.expectScore(65, ['clasp-open', 'winner-taken']);
});

test('the player’s side takes bets by touch and by mouse', async ({ page }) => {
  const finger = new Finger(await Touch.on(page), (selector) => middleOf(page, selector));
  const balance = page.locator('[data-balance]');
  await page.goto('./?renderer=canvas&animate=0');
  await page.locator('[data-game]').selectOption('sic-bo');
  await openFromMore(page, 'page/sic-bo/player');
  await expect(page.locator('[data-handle=spin]')).toHaveAttribute('aria-label', /not available/);
  await finger.tap('spot-big', 'spot-big', 'spot-big');
  await expect(balance).toHaveText('Balance $985');

  await finger.hand.down(await finger.at('spot-big'));
  await expect(balance).toHaveText('Balance $990');
  await finger.hand.up();
  const big = await finger.at('spot-big');
  await page.mouse.click(big.x, big.y, { button: 'right' });
  await expect(balance).toHaveText('Balance $995');
  const triple = await finger.at('spot-triple-222');
  await page.mouse.move(triple.x, triple.y);
  await expect(page.locator('[data-coach]')).toHaveText('Triple 2-2-2: pays 150 to 1, limit $10.');

  await finger.tap('spin');
  await expect(balance).toHaveText(/\$(995|1,005)$/);
  const left = Number(await balance.getAttribute('data-balance'));
  await finger.tap('re-bet');
  await expect(balance).toHaveAttribute('data-balance', String(left - 500));
  await finger.tap('clear');
  await expect(balance).toHaveAttribute('data-balance', String(left));
});

test('the Sic Bo house editor shows each edge as it is typed', async ({ page }) => {
  await page.goto('./#/houses/sic-bo');
  await page.getByRole('button', { name: /copy/i }).first().tap();
  await unfold(page, 'pays');
  const line = page.locator('[data-line="total-5"]');
  await expect(line.locator('output')).toHaveText('House edge 47.22%');
  await line.locator('input').first().fill('30');
  await expect(line.locator('output')).toHaveText('House edge 13.89%');
  await page.locator('[data-pays="online"]').tap();
  await expect(page.locator('[data-line="triple"] output')).toHaveText('House edge 16.20%');
});
