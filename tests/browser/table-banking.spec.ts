import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { expect, test } from './support/test';

test.use({ sound: true });

test('a player-banked round by hand, with a named Head and a No Dice, scores 100 by touch', async ({ page }) => {
  const table = await RoundInPage.open(page, {
    seed: 'banker',
    bank: 'player',
    incidents: 'named-head,bad-throw,lid-reach',
    animate: '1',
  });
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await table.expectScore(100);
  expect(table.state.bank?.head).toEqual(expect.any(Number));
  expect(table.state.cup.throws).toBe(2);
});

test('a player-banked machine round scores 100 by touch, upright', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  const table = await RoundInPage.open(page, {
    seed: 'banker',
    bank: 'player',
    shuffle: 'machine',
    players: '5',
    incidents: 'bank-ineligible',
  });
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await table.expectScore(100);
  expect(table.state.bank?.cleared).toBe(true);
});

test('a round with Fortune and Envy scores 100 by touch on a phone, with the pay table read on the way', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const table = await RoundInPage.open(page, {
    seed: 'envy',
    side: 'fortune',
    shuffle: 'machine',
    incidents: 'envy',
  });
  const dealer = new Dealer(table, await Touch.on(page));
  await dealer.dealUntil((move) => move.type === 'pay' && move.bet === 'fortune');
  await dealer.tap('pays');
  await expect(table.handle('board')).toHaveAccessibleName(/Four of a kind, To 1 25, Envy \$5/);
  await dealer.tap('board');
  await dealer.dealUntil();
  await table.expectScore(100);
  expect(table.state.places.some(({ player }) => player?.envyPaid)).toBe(true);
});
