import { expect, test, type Page } from '@playwright/test';
import { middleOf, Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { dealtRecord, storeRecords } from './screens-rounds';

test('a player hurries a slow dealer without an action, and stops at the next move', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'slow', players: '3' });
  await table.wait();
  await expect(page.getByRole('button', { name: /still betting/ })).toHaveCount(0);
  const actions = await table.actions();
  const speaking = page.locator('[data-handle^=remark-]');
  await expect(speaking).toHaveCount(0);
  await page.clock.runFor(26_000);
  await expect(speaking).toHaveCount(1);
  expect(await table.actions()).toBe(actions);
  await page.getByRole('button', { name: /No more bets/ }).tap();
  await expect(speaking).toHaveCount(0);
});

/** Opens the stored round, and returns the dealer's cards from left to right. */
async function openRow(page: Page): Promise<string[]> {
  await page.goto('./?renderer=canvas&animate=0#/round/casino');
  await page.locator('[data-handle=move-card]').waitFor();
  return rowIn(page);
}

function rowIn(page: Page): Promise<string[]> {
  return page.locator('[data-handle^=card-]').evaluateAll((all) => all.map((card) => card.dataset.handle ?? ''));
}

/** How much of the felt has the tint inside a casino card's frame. */
function tintedPixels(page: Page): Promise<number> {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffcff0fa).length;
  });
}

test('casino cards are rearranged by finger, and a setting makes their faces plain', async ({ page }) => {
  await storeRecords(page, [dealtRecord('casino', { until: 'set', settings: { chips: 'real' } })]);
  const [first, second, third, ...rest] = await openRow(page);
  await expect.poll(() => tintedPixels(page)).toBeGreaterThan(2000);
  const finger = await Touch.on(page);
  const [from, to] = [await middleOf(page, `[data-handle=${first}]`), await middleOf(page, `[data-handle=${third}]`)];
  await finger.down(from);
  await finger.move(to);
  await finger.up();
  await expect.poll(() => rowIn(page)).toEqual([second, third, first, ...rest]);

  await page.goto('./?renderer=canvas&animate=0#/settings');
  await page.tap('[data-setting=plain-cards]');
  expect(await openRow(page)).toEqual([second, third, first, ...rest]);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(await tintedPixels(page)).toBeLessThan(200);
});
