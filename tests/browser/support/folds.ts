import type { Page } from '@playwright/test';

/** Taps open the folded sections that have these ids. One that is open stays open. */
export async function unfold(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) {
    const fold = page.locator(`details#${id}`);
    if ((await fold.getAttribute('open')) === null) await fold.locator('> summary').tap();
  }
}
