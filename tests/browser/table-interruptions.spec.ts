import { shift } from '../../src/felt/geometry';
import { formatCard } from '../../src/games/pai-gow/rules/cards';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { expect, test } from './support/test';

const PORTRAIT = { width: 820, height: 1180 };

test('a cancelled touch, a second finger and a turn of the tablet in mid-drag make no move', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'interrupted' });
  const touch = await Touch.on(page);
  const dealer = new Dealer(table, touch);
  await table.wait();
  await expect(page.locator('[data-handle^="bet-"][aria-label*="still betting"]')).toHaveCount(0);
  const actions = await table.actions();
  const deck = await table.at('deck');
  const flick = [deck, shift(deck, 80, 0)];

  await dealer.hold(flick);
  await touch.cancel();
  await dealer.hold(flick);
  await touch.addFinger(await table.at('cup'));
  await touch.up();
  await dealer.hold(flick);
  await page.setViewportSize(PORTRAIT);
  await expect.poll(() => table.at('deck')).not.toEqual(deck);
  await touch.up();

  await dealer.make({ type: 'shuffle', move: 'riffle' });
  await expect.poll(() => table.actions()).toBe(actions + 1);
});

test('turning the tablet and reloading in mid-round lose nothing, not even an unconfirmed setting', async ({
  page,
}) => {
  const table = await RoundInPage.open(page, { seed: 'reload', shuffle: 'machine', players: '2' });
  const dealer = new Dealer(table, await Touch.on(page));
  await dealer.dealUntil(() => table.state.delivered === 3);
  const packet = await table.at('packet');
  await page.setViewportSize(PORTRAIT);
  await expect.poll(() => table.at('packet')).not.toEqual(packet);

  await dealer.dealUntil(({ type }) => type === 'set');
  const [move] = table.dueTogether();
  if (move?.type !== 'set') throw new Error('The setting should be due.');
  for (const card of move.low) await dealer.tap(`card-${formatCard(card)}`);
  await expect(table.handle('set')).toBeAttached();
  await page.reload();
  await table.ready();

  await dealer.tap('set');
  table.note(move);
  await dealer.dealUntil();
  await table.expectScore(100);
});

test('a reload in the middle of a sweep keeps the cards that were dealt', async ({ page }) => {
  const dealer = await Dealer.open(page, { seed: 'mid-sweep', animate: '1' });
  await dealer.dealUntil(({ type }) => type === 'deal');
  const row = [await dealer.at('stack-0'), await dealer.at('stack-4')];
  // With the timers stopped the stroke never pauses, so only the leaving of the page can save it.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await dealer.hold(row);
  await page.reload();
  await page.clock.resume();
  await expect(dealer.table.handle('stack-4')).toHaveAccessibleName(/: 1 dealt/);
  await expect(dealer.table.handle('stack-5')).toHaveAccessibleName(/: 0 dealt/);
});
