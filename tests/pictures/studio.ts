import type { Page } from '@playwright/test';
import { clippedText, rawKeys } from '../browser/support/screens';
import { expect, test as base } from '../browser/support/test';
import { savePicture } from './png';

/** The time in every picture. */
export const NOW = Date.UTC(2026, 9, 5, 10);

/** Runs in the page. Every seed and id comes from here. Each load gets a sequence of its own, so no id comes twice. */
function fixChance(): void {
  if (location.protocol !== 'http:') return;
  let state = (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1) * 7919;
  Math.random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const i of bytes.keys()) bytes[i] = Math.random() * 256;
    return array;
  };
}

export const test = base.extend({
  pixels: [true, { option: true }],
  context: async ({ context }, use) => {
    await context.addInitScript(fixChance);
    await use(context);
  },
});

interface Framing {
  /** A screen of plain panels needs fewer than the felt does. */
  readonly colours?: number;
  /** The picture ends under what this selects. */
  readonly endsUnder?: string;
}

export async function photograph(page: Page, name: string, { colours = 64, endsUnder }: Framing = {}): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  await expect(page.locator('.trouble')).toHaveCount(0);
  expect([...(await rawKeys(page)), ...(await clippedText(page))]).toEqual([]);
  const last = endsUnder ? await page.locator(endsUnder).last().boundingBox() : null;
  const { width, height } = page.viewportSize()!;
  const clip = { x: 0, y: 0, width, height: last ? Math.min(height, last.y + last.height + 24) : height };
  savePicture(name, [{ png: await page.screenshot({ clip, animations: 'disabled' }), ms: 0 }], colours);
}
