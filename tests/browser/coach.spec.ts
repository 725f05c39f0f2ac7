import { shift } from '../../src/felt/geometry';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

test('the coach finishes a short sweep, explains a dead drag, and goes on from a wrong Head', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'g1', mode: 'guided', extent: 'deal' });
  const dealer = new Dealer(table, await Touch.on(page));
  const [line, note] = [page.locator('[data-coach]'), page.locator('[data-drag-note]')];
  await dealer.dealUntil(({ type }) => type === 'deal');

  await dealer.make(...[0, 1, 2, 3, 4, 5].map((slot) => ({ type: 'deal', slot }) as const));
  await expect(line).toHaveText('Pass 1 is not finished, as the rightmost box still needs a card. Tap that box.');
  await dealer.make({ type: 'deal', slot: 6 });
  await expect(line).toContainText('Deal pass 2 of 7: slide your finger along the seven boxes, from right to left.');

  await dealer.dealUntil(({ type }) => type === 'push');
  await dealer.make({ type: 'push', slot: 0 });
  await dealer.make({ type: 'turn', slot: 6 });
  await dealer.make({ type: 'shake' }, { type: 'shake' }, { type: 'shake' }, { type: 'set-down' });
  await expect(page.locator('[data-slip="head-tail"]')).toContainText('Deliver the leftmost stack first');

  await dealer.dealUntil(({ type }) => type === 'deliver');
  await expect(line).toContainText('The Head that you marked stands.');
  const head = await table.at('stack-0');
  await dealer.stroke([head, shift(await table.at('stack-3'), 0, -60)]);
  await expect(note).toContainText('The stack went back, because you let go before reaching a seat.');
  await dealer.make(...table.dueTogether());
  await expect(note).toBeHidden();

  await dealer.dealUntil();
  await table.expectScore(90, ['head-tail']);
});

test('the coach names the next pass in a sweep that never pauses', async ({ page }) => {
  const dealer = await Dealer.open(page, { seed: 'passes', mode: 'guided', animate: '1' });
  await dealer.dealUntil(({ type }) => type === 'deal');
  const row = [await dealer.at('stack-0'), await dealer.at('stack-6')];
  await expect(page.locator('[data-coach]')).toContainText('pass 1 of 7');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await dealer.hold(row);
  await expect(page.locator('[data-coach]')).toContainText('pass 2 of 7');
});
