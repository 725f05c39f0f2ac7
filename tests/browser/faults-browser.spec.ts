import { shift } from '../../src/felt/geometry';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { expect, test } from './support/test';

const SHORT = { seed: 'faults', shuffle: 'machine', extent: 'deal', players: '1' };

function isOnCanvas(canvas: HTMLCanvasElement): boolean {
  return canvas.getContext('2d') !== null;
}

// Software WebGL is slow, so the screen is small.
test.use({ sound: true, viewport: { width: 844, height: 390 } });

test('a WebGL context lost for good in mid-drag makes no move, and the round goes on in Canvas', async ({ page }) => {
  const table = await RoundInPage.open(page, { ...SHORT, renderer: 'auto' });
  const touch = await Touch.on(page);
  const dealer = new Dealer(table, touch);
  await dealer.dealUntil(({ type }) => type === 'deliver-packet');
  const packet = await table.at('packet');
  await dealer.hold([packet, shift(packet, 30, -30), await table.at('place-3')]);
  const actions = await table.actions();

  const canvas = page.locator('.table canvas');
  await canvas.evaluate((it: HTMLCanvasElement) =>
    (it.getContext('webgl') ?? it.getContext('webgl2'))?.getExtension('WEBGL_lose_context')?.loseContext(),
  );
  await expect(page.locator('[data-blind]')).toBeVisible();
  await touch.up();
  await expect.poll(() => canvas.evaluate(isOnCanvas)).toBe(true);
  await expect(page.locator('[data-blind]')).toHaveCount(0);
  expect(await table.actions()).toBe(actions);
  await dealer.dealUntil();
  await table.expectScore(100);
});

test('with no WebGL, and with sound refused, a round is dealt', async ({ page }) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    const real = Reflect.get(prototype, 'getContext') as (...all: unknown[]) => unknown;
    Reflect.set(prototype, 'getContext', function (this: HTMLCanvasElement, kind: string, options: unknown) {
      return kind === '2d' ? real.call(this, kind, options) : null;
    });
    Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'suspended' });
    AudioContext.prototype.resume = () => {
      document.documentElement.dataset.soundRefused = '';
      // A browser refuses by never answering.
      return new Promise(() => undefined);
    };
  });
  const table = await RoundInPage.open(page, { ...SHORT, renderer: 'auto' });
  expect(await page.locator('.table canvas').evaluate(isOnCanvas)).toBe(true);
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await expect(page.locator('html')).toHaveAttribute('data-sound-refused');
  await table.expectScore(100);
});

test('with no sound device, a round is dealt', async ({ page }) => {
  await page.addInitScript(() => {
    Reflect.set(window, 'AudioContext', function () {
      throw new DOMException('', 'NotSupportedError');
    });
  });
  const table = await RoundInPage.open(page, SHORT);
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await table.expectScore(100);
});

test.describe('with no copy kept for offline use', () => {
  for (const chunk of ['round-*.js', 'phaser-*.js']) {
    test(`when ${chunk} does not arrive the app says so, and Reload opens the table`, async ({ page }) => {
      await page.route(`**/${chunk}`, (route) => route.abort());
      await page.goto('./?seed=chunk&renderer=canvas');
      await expect(page.getByRole('alert')).toContainText('Check the connection');
      await page.unrouteAll();
      await page.getByRole('button', { name: 'Reload' }).tap();
      await expect(page.locator('[data-actions]')).toBeVisible();
    });
  }
});
