import type { Page } from '@playwright/test';
import { join } from 'node:path';

const FOLDER = process.env.DRAGON_HEAD_SHOTS ?? '.cache/screenshots';

export const SIZES = [
  [1180, 820],
  [820, 1180],
  [1024, 768],
  [1920, 1080],
  [844, 390],
] as const;

/** Photographs a page once for each name of a step, numbering the pictures in order. */
export function camera(page: Page, name: string): (step: string) => Promise<void> {
  const taken = new Set<string>();
  return async (step) => {
    if (taken.has(step)) return;
    taken.add(step);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await page.screenshot({ path: join(FOLDER, `${name}-${String(taken.size).padStart(2, '0')}-${step}.png`) });
  };
}
