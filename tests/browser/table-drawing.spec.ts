import type { Page } from '@playwright/test';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { expect, test } from './support/test';

test.use({ pixels: true });

/** The red, green and blue on the screen at a point. */
async function colourAt(page: Page, { x, y }: { x: number; y: number }): Promise<number[]> {
  const shot = await page.screenshot({ clip: { x, y, width: 2, height: 2 } });
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...(pen?.getImageData(0, 0, 1, 1).data ?? [])];
    },
    [...shot],
  );
}

test.describe('on a 2x screen', () => {
  // Software WebGL draws a few frames a second, so the screen is small and the deal is one card.
  test.use({ deviceScaleFactor: 2, viewport: { width: 844, height: 390 } });

  test('WebGL draws at full resolution, takes touches, and survives a lost context', async ({ page }) => {
    const table = await RoundInPage.open(page, { seed: 'webgl', renderer: 'auto' });
    const canvas = page.locator('.table canvas');
    const facts = await canvas.evaluate((it: HTMLCanvasElement) => [
      it.width / it.clientWidth,
      it.getContext('2d') === null,
    ]);
    expect(facts).toEqual([2, true]);

    const slot = await table.at('stack-0');
    const redderThanGreen = async (): Promise<boolean> => {
      const [red = 0, green = 0] = await colourAt(page, slot);
      return red > green * 2;
    };
    expect(await redderThanGreen()).toBe(false);
    const dealer = new Dealer(table, await Touch.on(page));
    await dealer.dealUntil(({ type }) => type === 'deal');
    await dealer.make({ type: 'deal', slot: 0 });
    await expect.poll(redderThanGreen).toBe(true);

    await canvas.evaluate(async (it: HTMLCanvasElement) => {
      const loser = (it.getContext('webgl') ?? it.getContext('webgl2'))?.getExtension('WEBGL_lose_context');
      const event = (type: string): Promise<unknown> => new Promise((resolve) => it.addEventListener(type, resolve));
      loser?.loseContext();
      await event('webglcontextlost');
      setTimeout(() => loser?.restoreContext());
      await event('webglcontextrestored');
    });
    await expect.poll(redderThanGreen).toBe(true);
    expect(table.errors).toEqual([]);
  });
});

test('a table that is left gives its WebGL context back at once', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'webgl', renderer: 'auto' });
  const context = await page
    .locator('.table canvas')
    .evaluateHandle((it: HTMLCanvasElement) => it.getContext('webgl') ?? it.getContext('webgl2'));
  const isLost = (): Promise<boolean> => context.evaluate((gl) => gl!.isContextLost());
  expect(await isLost()).toBe(false);
  await page.getByRole('button', { name: 'Home' }).tap();
  await expect.poll(isLost).toBe(true);
  expect(table.errors).toEqual([]);
});

test('a table at rest draws nothing, and Show me wakes it', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'rest', mode: 'guided', animate: '1' });
  await table.wait();
  const drawingsIn = (span: number): Promise<number> =>
    page.locator('.table canvas').evaluate(async (canvas: HTMLCanvasElement, ms) => {
      const pen = canvas.getContext('2d');
      if (!pen) throw new Error('The table should be on Canvas.');
      let count = 0;
      pen.clearRect = (...area) => {
        count++;
        CanvasRenderingContext2D.prototype.clearRect.apply(pen, area);
      };
      await new Promise((resolve) => setTimeout(resolve, ms));
      return count;
    }, span);
  await expect.poll(() => drawingsIn(400)).toBe(0);
  const [drawings] = await Promise.all([drawingsIn(2500), page.locator('[data-show-me]').tap()]);
  expect(drawings).toBeGreaterThan(0);
  await expect.poll(() => drawingsIn(400)).toBe(0);
});

test('art that is painted late is all there once the table rests, as a reload draws it', async ({ page }) => {
  const dealer = await Dealer.open(page, { seed: 'late', mode: 'guided', players: '1', animate: '1' });
  const picture = (): Promise<string> =>
    page.locator('.table canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await dealer.dealUntil(({ type }) => type === 'open');
  await dealer.make(dealer.table.due!);
  await page.clock.runFor(2000);
  const dealt = await picture();
  await page.reload();
  await dealer.table.ready();
  await expect.poll(async () => (await picture()) === dealt).toBe(true);
});
