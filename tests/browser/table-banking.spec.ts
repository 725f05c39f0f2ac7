import { Dealer } from './support/dealer';
import { Touch } from './support/hand';
import { Sitting } from './support/sitting';
import { expect, test } from './support/test';

test.use({ sound: true });

test('a player-banked round by hand, with a named Head and a No Dice, scores 100 by touch', async ({ page }) => {
  const sitting = await Sitting.open(page, {
    seed: 'banker',
    bank: 'player',
    incidents: 'named-head,bad-throw,lid-reach',
    animate: '1',
  });
  await new Dealer(sitting, await Touch.on(page)).dealUntil();
  await sitting.expectScore(100);
  expect(sitting.state.bank?.head).toEqual(expect.any(Number));
  expect(sitting.state.cup.throws).toBe(2);
});

test('a player-banked machine round scores 100 by touch, upright', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  const sitting = await Sitting.open(page, {
    seed: 'banker',
    bank: 'player',
    shuffle: 'machine',
    players: '5',
    incidents: 'bank-ineligible',
  });
  await new Dealer(sitting, await Touch.on(page)).dealUntil();
  await sitting.expectScore(100);
  expect(sitting.state.bank?.cleared).toBe(true);
});

test('a round with Fortune and Envy scores 100 by touch on a phone, with the pay table read on the way', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const sitting = await Sitting.open(page, { seed: 'envy', side: 'fortune', shuffle: 'machine', incidents: 'envy' });
  const dealer = new Dealer(sitting, await Touch.on(page));
  await dealer.dealUntil((move) => move.type === 'pay' && move.bet === 'fortune');
  await dealer.tap('pays');
  await expect(sitting.handle('board')).toHaveAccessibleName(/Four of a kind, To 1 25, Envy \$5/);
  await dealer.tap('board');
  await dealer.dealUntil();
  await sitting.expectScore(100);
  expect(sitting.state.places.some(({ player }) => player?.envyPaid)).toBe(true);
});
