import type { Page } from '@playwright/test';
import { axeFaults } from './screens';
import { expect, SHOTS } from './test';

const SIZES = [
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
];

/** Checks a screen with axe, and either way up for width and small targets. */
export async function inspect(page: Page, name: string): Promise<void> {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/certify-${name}-${size.width}.png`, fullPage: true });
    const faults = await page.evaluate(() => [
      ...(document.documentElement.scrollWidth > innerWidth ? ['wider than the screen'] : []),
      ...[...document.querySelectorAll('button, input, select, textarea, summary')]
        .filter((each) => each.checkVisibility())
        .filter((each) => {
          const { width, height } = (each.closest('label') ?? each).getBoundingClientRect();
          return Math.min(width, height) < 44;
        })
        .map((each) => each.outerHTML),
    ]);
    expect.soft(faults, name).toEqual([]);
  }
  expect.soft(await axeFaults(page), name).toEqual([]);
}
