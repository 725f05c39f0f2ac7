import { nextPlace } from '../../src/games/pai-gow/procedure/count';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { expect, test } from './support/test';

test.use({ sound: true });

test('slips made by touch are named at once, and marked on the scorecard', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'slips', extent: 'deal' });
  const dealer = new Dealer(table, await Touch.on(page));
  const told = async (mark: string): Promise<void> => {
    await expect(page.locator(`[data-slip="${mark}"]`)).toBeVisible();
    await page.locator('.slip-card button').tap();
  };

  await dealer.dealUntil(({ type }) => type === 'deal');
  await dealer.make(...[6, 5, 4, 3, 2, 1, 0].map((slot) => ({ type: 'deal', slot }) as const));
  await told('deal-direction');

  await dealer.dealUntil(({ type }) => type === 'spread');
  await dealer.make({ type: 'discard' });
  await told('stub-not-shown');

  await dealer.dealUntil(({ type }) => type === 'shake');
  await dealer.make({ type: 'shake' }, { type: 'shake' }, { type: 'set-down' });
  await dealer.make({ type: 'call', call: 'no-more-bets' });
  await dealer.make({ type: 'lift-lid' });
  await told('too-few-shakes');

  await dealer.dealUntil(({ type }) => type === 'deliver');
  await dealer.make({ type: 'deliver', slot: 6, place: (nextPlace(table.state) + 1) % 7 });
  await told('wrong-seat');

  await dealer.dealUntil();
  await table.expectScore(53, ['deal-direction', 'stub-not-shown', 'too-few-shakes', 'wrong-seat']);
});
