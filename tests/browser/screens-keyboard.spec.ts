import type { Page } from '@playwright/test';
import { chipsFor } from '../../src/engine/money';
import type { PaiGowMove } from '../../src/games/pai-gow/procedure/phases';
import { formatCard } from '../../src/games/pai-gow/rules/cards';
import { dealtRecord } from './screens-rounds';
import { expect, test } from './support/test';

const LINK = './?seed=keys&players=3&events=quiet&renderer=canvas&animate=0';

/** Tabs to a control, forwards or back, and presses Enter on it. */
async function press(page: Page, selector: string): Promise<void> {
  const tabs = await page.locator(selector).evaluate((target) => {
    const stops: Element[] = [...document.querySelectorAll('button, .keypad, [data-term]')];
    const from = stops.findIndex((stop) => stop === document.activeElement);
    return stops.indexOf(target) - from;
  });
  for (let count = 0; count < Math.abs(tabs); count++) await page.keyboard.press(tabs > 0 ? 'Tab' : 'Shift+Tab');
  await expect(page.locator(selector)).toBeFocused();
  await page.keyboard.press('Enter');
}

async function handle(page: Page, id: string, ...items: string[]): Promise<void> {
  await press(page, `[data-handle="${id}"]`);
  for (const item of items) await press(page, `[data-item="${item}"]`);
  if (await page.locator('.menu').isVisible()) await page.keyboard.press('Escape');
}

async function make(page: Page, move: PaiGowMove): Promise<void> {
  switch (move.type) {
    case 'wait':
      return expect(page.getByLabel(/still betting|holds the cards/)).toHaveCount(0, { timeout: 30_000 });
    case 'shuffle':
      return handle(page, 'deck', move.move);
    case 'spread':
    case 'discard':
      return handle(page, 'deck', move.type);
    case 'deal':
      return handle(page, `stack-${move.slot}`);
    case 'push':
    case 'turn':
      return handle(page, `stack-${move.slot}`, move.type);
    case 'deliver':
      return handle(page, `stack-${move.slot}`, 'deliver', `place-${move.place}`);
    case 'call':
      return press(page, `[data-call="${move.call}"]`);
    case 'call-number':
      await press(page, '[data-call=number]');
      return press(page, `[data-key="${move.number}"]`);
    case 'collect':
    case 'open':
      return handle(page, `hand-${move.place}`, move.type);
    case 'set':
      for (const card of move.low) await handle(page, `card-${formatCard(card)}`);
      return handle(page, 'set');
    case 'take':
    case 'tie':
      return handle(page, `bet-${move.place}`, move.type);
    case 'pay':
      for (const chip of chipsFor(move.sum)) await handle(page, `chip-${chip}`);
      return handle(page, 'pay');
    case 'gather':
      return handle(page, 'holder', 'gather');
    default:
      return handle(page, 'cup', move.type);
  }
}

test('a whole round is dealt by keyboard alone, and the focus is never lost', async ({ page }) => {
  await page.goto(LINK);
  await page.locator('[data-actions]').waitFor();
  for (const move of dealtRecord('keys').file.actions as readonly PaiGowMove[]) {
    await make(page, move);
    if (move.type !== 'wait') await expect(page.locator(':focus'), move.type).toHaveCount(1);
  }
  await expect(page.locator('[data-score]')).toHaveText('100');
  await page.reload();
  await expect(page.locator('[data-score]')).toHaveText('100');
});

test('a menu ignores a click whose press began outside it, and closes on a touch beside it', async ({ page }) => {
  await page.goto(LINK);
  const deck = await page.locator('[data-handle=deck]').boundingBox();
  await page.touchscreen.tap(deck!.x + deck!.width / 2, deck!.y + deck!.height / 2);
  await page.locator('[data-item=discard]').dispatchEvent('click', { detail: 1 });
  await expect(page.locator('.menu')).toBeVisible();

  await page.tap('[data-item=deal]');
  await page.getByRole('button', { name: 'Back' }).tap();
  await expect(page.locator('[data-item=riffle]')).toBeVisible();
  await page.touchscreen.tap(1000, 300);
  await expect(page.locator('.menu')).toBeHidden();
  await expect(page.locator('[data-live-score]')).toHaveText('Score 100');
});
