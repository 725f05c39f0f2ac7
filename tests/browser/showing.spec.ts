import type { Page } from '@playwright/test';
import { inspect } from './support/inspect';
import { Learner } from './support/learner';
import { expect, test } from './support/test';
import { Dealer } from './driver/dealer';

const FAST = './?renderer=canvas&animate=0';

test.use({ pixels: true, viewport: { width: 1024, height: 768 } });

/** How many pixels of the felt have the green of a light on something right. */
function litPixels(page: Page): Promise<number> {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff7fd619).length;
  });
}

test('a slip is shown on the table only once the floor gives the answer, and goes at the next move', async ({
  page,
}) => {
  const dealer = await Dealer.open(page, { seed: 'shown', shuffle: 'machine', extent: 'deal' });
  await dealer.dealUntil(({ type }) => type === 'deliver-packet');
  const due = dealer.table.due as { type: 'deliver-packet'; place: number };
  const wrong = { ...due, place: (due.place + 1) % 7 };
  await dealer.make(wrong);
  await expect(page.locator('[data-slip=wrong-seat]')).toContainText('Try again');
  expect(await litPixels(page)).toBe(0);
  await dealer.make(wrong);
  await expect.poll(() => litPixels(page)).toBeGreaterThan(200);
  await dealer.make(due);
  await expect.poll(() => litPixels(page)).toBe(0);
  expect(dealer.table.errors).toEqual([]);
});

test('a miss in a drill is shown beside its card, both ways up', async ({ page }) => {
  const learner = await Learner.at(page);
  await page.goto(`${FAST}#/drill/skill/rule:five-aces`);
  await learner.drillItem('misset');
  await page.tap('[data-card=slip] [data-show-again]');
  for (const size of [
    { width: 1024, height: 768 },
    { width: 768, height: 1024 },
  ]) {
    await page.setViewportSize(size);
    await expect(async () => {
      const card = (await page.locator('[data-card=slip]').boundingBox())!;
      const { x, y, width, height } = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const lit = [...new Uint32Array(data.buffer)].flatMap((pixel, at) => (pixel === 0xff7fd619 ? at : []));
        const box = canvas.getBoundingClientRect();
        const furthest = (of: (at: number) => number): number =>
          lit.reduce((most, at) => Math.max(most, of(at)), 0) * (box.width / canvas.width);
        return {
          x: box.x,
          y: box.y,
          width: furthest((at) => at % canvas.width),
          height: furthest((at) => at / canvas.width),
        };
      });
      expect(width).toBeGreaterThan(0);
      expect(x + width < card.x || y + height < card.y).toBe(true);
    }).toPass();
  }
  await inspect(page, 'miss-card');
  await page.tap('[data-go-on]');
  await expect.poll(() => litPixels(page)).toBe(0);
  await expect(page.locator('.table')).toHaveCSS('transform', 'none');
});

test('the first round watched is a whole one, and the learner then deals what they chose', async ({ page }) => {
  await page.goto(FAST);
  await page.getByRole('radio', { name: /^Watch/ }).check();
  await page.getByRole('button', { name: 'Watch a round' }).tap();
  await expect(async () => {
    for (let tap = 0; tap < 8; tap++)
      await page
        .locator('[data-watch=step]')
        .dispatchEvent('click', {}, { timeout: 200 })
        .catch(() => undefined);
    await expect(page.locator('[data-score]')).toHaveText('100', { timeout: 50 });
  }).toPass({ intervals: [0] });
  expect(page.url()).not.toContain('extent=deal');
  await page.tap('[data-nudge]');
  await expect(page.locator('[data-mode=guided][data-actions]')).toBeVisible();
  expect(page.url()).toContain('extent=deal');
  expect(page.url()).not.toContain('quiet');
});

test('Watch steps back, and keeps its speed', async ({ page }) => {
  await page.goto(`${FAST}&seed=watch&mode=watch`);
  const line = page.locator('.coach p');
  await page.tap('[data-watch=pause]');
  const first = await line.textContent();
  await page.tap('[data-watch=step]');
  await expect(line).not.toHaveText(first!);
  await page.tap('[data-watch=back]');
  await expect(line).toHaveText(first!);
  await page.tap('[data-watch=speed]');
  await page.reload();
  await expect(page.locator('[data-watch=speed]')).toHaveText('Speed: slow');
});

test('the rule book shows each move with two hands, in still frames for less motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${FAST}#/rules`);
  await page.getByRole('searchbox').fill('real deck');
  await page.tap('[data-hand-move=cut]');
  const demo = page.locator('[data-hands=cut]');
  await expect(demo.locator('[data-hand]')).toHaveCount(2);
  await demo.getByRole('button', { name: 'One stage on' }).tap();
  await expect(demo.locator('[aria-hidden=false]')).toContainText('2/5Take your left hand away');
  await inspect(page, 'hands');
  await demo.getByRole('button', { name: 'One stage back' }).tap();
  await demo.getByRole('button', { name: 'Play' }).tap();
  await expect(demo.getByRole('button', { name: 'Pause' })).toBeVisible();
});
