import { setTimeout } from 'node:timers/promises';
import { Dealer } from './driver/dealer';
import { Hands, middleOf } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { expect, test } from './support/test';

const SHORT = { seed: 'faults', shuffle: 'machine', extent: 'deal', players: '1' };
const PALM = 230;
const FLAT_FINGER = 130;

for (const [screen, width] of Object.entries({ 'reports its size': PALM, 'reports no size': 2 })) {
  test(`a round is dealt beside a palm that landed first, on a screen that ${screen}`, async ({ page }) => {
    const table = await RoundInPage.open(page, SHORT);
    const hands = await Hands.on(page);
    await hands.add(width).down(await table.at('holder'));
    if (width < PALM) await page.waitForTimeout(1000);
    await new Dealer(table, hands.add()).dealUntil();
    await table.expectScore(100);
  });
}

test('a round is dealt with a finger laid flat, on the felt and on the buttons', async ({ page }) => {
  const table = await RoundInPage.open(page, SHORT);
  await new Dealer(table, (await Hands.on(page)).add(FLAT_FINGER)).dealUntil();
  await table.expectScore(100);
});

test('a palm presses nothing, and does not break a drag', async ({ page }) => {
  const table = await RoundInPage.open(page, SHORT);
  const hands = await Hands.on(page);
  const [finger, palm] = [hands.add(), hands.add(PALM)];
  const dealer = new Dealer(table, finger);
  for (const target of ['[data-handle=button]', '[data-call=floor]']) {
    await palm.down(await middleOf(page, target));
    await palm.up();
  }
  await dealer.dealUntil(({ type }) => type === 'deliver-packet');
  const [move] = table.dueTogether();
  if (move?.type !== 'deliver-packet') throw new Error('A packet should be due.');
  await dealer.hold([await table.at('packet'), await table.at(`place-${move.place}`)]);
  await palm.down(await table.at('holder'));
  await finger.up();
  await palm.up();
  table.note(move);
  await dealer.dealUntil();
  await table.expectScore(100);
});

test('a double tap on a call is one call, and two fingers on two calls are none', async ({ page }) => {
  const referee = await Dealer.open(page, { game: 'bo-bing', seed: 'moon' });
  await referee.dealUntil(({ type }) => type === 'call');
  const { due, state } = referee.table;
  if (due?.type !== 'call') throw new Error('A call should be due.');
  const right = await middleOf(page, `[data-call="${due.call}"]`);
  const wrong = await middleOf(page, `[data-call=${due.call === 'void' ? 'nothing' : 'void'}]`);
  const hands = await Hands.on(page);
  const [one, other] = [hands.add(), hands.add()];

  hands.timestamp = Date.now() / 1000;
  await one.down(right);
  await other.down(wrong);
  await other.up();
  await one.up();
  await expect(page.locator('.play')).toHaveAttribute('data-actions', String(state.actions));

  for (const gap of [0.5, 0.15]) {
    hands.timestamp += gap;
    await one.down(right);
    await one.up();
  }
  await expect(page.locator('.play')).toHaveAttribute('data-actions', String(state.actions + 1));
  await expect(page.locator('[data-slip]')).toHaveCount(0);
});

test('a call is made, though the browser took the stroke before it for a fling', async ({ page }) => {
  await RoundInPage.open(page, SHORT);
  // The felt stops a fling only if it hears of the touch.
  await page.evaluate(() => addEventListener('touchstart', (event) => event.stopPropagation(), true));
  const call = await middleOf(page, '[data-call=floor]');
  const finger = (await Hands.on(page)).add();
  const sent = [finger.down({ x: 400, y: 600 })];
  for (let step = 1; step <= 8; step++) {
    await setTimeout(10);
    sent.push(finger.move({ x: 400, y: 600 - 50 * step }));
  }
  await Promise.all([...sent, finger.up()]);
  await setTimeout(50);
  await finger.down(call);
  await finger.up();
  await expect(page.locator('[data-slip]')).toHaveAttribute('data-slip', 'needless-call', { timeout: 5000 });
});
