import { Dealer } from './driver/dealer';
import { mouseOn, Touch } from './driver/hand';
import { keyIn } from './driver/keyboard';
import { RoundInPage } from './driver/round-in-page';
import { expect, test } from './support/test';

test.use({ sound: true });

test('a hand round with a No Dice scores 100 by touch, in under 90 gestures, with animation on', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'perfect', incidents: 'bad-throw', animate: '1' });
  const dealer = new Dealer(table, await Touch.on(page));
  await dealer.dealUntil();
  await table.expectScore(100);
  expect(table.state.cup.throws).toBe(2);
  expect(dealer.gestures).toBeLessThan(90);
});

test('a machine round with a late bet scores 100 by touch', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'machine', shuffle: 'machine', incidents: 'late-bet' });
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await table.expectScore(100);
});

test('wobbly, overshooting strokes earn no mark', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'wobble', players: '2' });
  const dealer = new Dealer(table, await Touch.on(page));
  dealer.wobble = 28;
  await dealer.dealUntil();
  await table.expectScore(100);
});

test('a phone on its side can deal, and deal again after a short stub', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const table = await RoundInPage.open(page, { seed: 'phone', extent: 'deal', incidents: 'three-left' });
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await table.expectScore(100);
  expect(table.state.deal).toBe(1);
});

test('a round can be dealt by mouse', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'mouse', players: '2' });
  await new Dealer(table, mouseOn(page)).dealUntil();
  await table.expectScore(100);
});

test('a banked round with side bets can be dealt by keyboard alone', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'keyboard', bank: 'player', side: 'fortune' });
  for (let [move] = table.dueTogether(); move; [move] = table.dueTogether()) {
    if (move.type === 'wait') await table.wait();
    else {
      await keyIn(page, move, table.state.bank?.place);
      table.note(move);
    }
  }
  await table.expectScore(100);
});
