import { Dealer } from './support/dealer';
import { mouseOn, Touch } from './support/hand';
import { keyIn } from './support/keyboard';
import { Sitting } from './support/sitting';
import { expect, test } from './support/test';

test.use({ sound: true });

test('a hand round with a No Dice scores 100 by touch, in under 90 gestures, with animation on', async ({ page }) => {
  const sitting = await Sitting.open(page, { seed: 'perfect', incidents: 'bad-throw', animate: '1' });
  const dealer = new Dealer(sitting, await Touch.on(page));
  await dealer.dealUntil();
  await sitting.expectScore(100);
  expect(sitting.state.cup.throws).toBe(2);
  expect(dealer.gestures).toBeLessThan(90);
});

test('a machine round with a late bet scores 100 by touch', async ({ page }) => {
  const sitting = await Sitting.open(page, { seed: 'machine', shuffle: 'machine', incidents: 'late-bet' });
  await new Dealer(sitting, await Touch.on(page)).dealUntil();
  await sitting.expectScore(100);
});

test('wobbly, overshooting strokes earn no mark', async ({ page }) => {
  const sitting = await Sitting.open(page, { seed: 'wobble', players: '2' });
  const dealer = new Dealer(sitting, await Touch.on(page));
  dealer.wobble = 28;
  await dealer.dealUntil();
  await sitting.expectScore(100);
});

test('a phone on its side can deal, and deal again after a short stub', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const sitting = await Sitting.open(page, { seed: 'phone', extent: 'deal', incidents: 'three-left' });
  await new Dealer(sitting, await Touch.on(page)).dealUntil();
  await sitting.expectScore(100);
  expect(sitting.state.deal).toBe(1);
});

test('a round can be dealt by mouse', async ({ page }) => {
  const sitting = await Sitting.open(page, { seed: 'mouse', players: '2' });
  await new Dealer(sitting, mouseOn(page)).dealUntil();
  await sitting.expectScore(100);
});

test('a banked round with side bets can be dealt by keyboard alone', async ({ page }) => {
  const sitting = await Sitting.open(page, { seed: 'keyboard', bank: 'player', side: 'fortune' });
  for (let [move] = sitting.dueTogether(); move; [move] = sitting.dueTogether()) {
    if (move.type === 'wait') await sitting.wait();
    else {
      await keyIn(page, move, sitting.state.bank?.place);
      sitting.note(move);
    }
  }
  await sitting.expectScore(100);
});
