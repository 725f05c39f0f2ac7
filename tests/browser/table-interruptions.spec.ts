import { shift } from '../../src/felt/geometry';
import { formatCard } from '../../src/games/pai-gow/rules/cards';
import { Dealer } from './support/dealer';
import { Touch } from './support/hand';
import { Sitting } from './support/sitting';
import { expect, test } from './support/test';

const PORTRAIT = { width: 820, height: 1180 };

test('a cancelled touch, a second finger and a turn of the tablet in mid-drag make no move', async ({ page }) => {
  const sitting = await Sitting.open(page, { seed: 'interrupted' });
  const touch = await Touch.on(page);
  const dealer = new Dealer(sitting, touch);
  await sitting.wait();
  await expect(page.locator('[data-handle^="bet-"][aria-label*="still betting"]')).toHaveCount(0);
  const actions = await sitting.actions();
  const deck = await sitting.at('deck');
  const flick = [deck, shift(deck, 80, 0)];

  await dealer.hold(flick);
  await touch.cancel();
  await dealer.hold(flick);
  await touch.addFinger(await sitting.at('cup'));
  await touch.up();
  await dealer.hold(flick);
  await page.setViewportSize(PORTRAIT);
  await expect.poll(() => sitting.at('deck')).not.toEqual(deck);
  await touch.up();

  await dealer.make({ type: 'shuffle', move: 'riffle' });
  await expect.poll(() => sitting.actions()).toBe(actions + 1);
});

test('turning the tablet and reloading in mid-round lose nothing, not even an unconfirmed setting', async ({
  page,
}) => {
  const sitting = await Sitting.open(page, { seed: 'reload', shuffle: 'machine', players: '2' });
  const dealer = new Dealer(sitting, await Touch.on(page));
  await dealer.dealUntil(() => sitting.state.delivered === 3);
  const packet = await sitting.at('packet');
  await page.setViewportSize(PORTRAIT);
  await expect.poll(() => sitting.at('packet')).not.toEqual(packet);

  await dealer.dealUntil(({ type }) => type === 'set');
  const [move] = sitting.dueTogether();
  if (move?.type !== 'set') throw new Error('The setting should be due.');
  for (const card of move.low) await dealer.tap(`card-${formatCard(card)}`);
  await expect(sitting.handle('set')).toBeAttached();
  await page.reload();
  await sitting.ready();

  await dealer.tap('set');
  sitting.note(move);
  await dealer.dealUntil();
  await sitting.expectScore(100);
});
