import type { Page } from '@playwright/test';

/** On the home screen, opens a place that is under More. */
export async function openFromMore(page: Page, path: string): Promise<void> {
  const more = page.locator('[data-more-places]');
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.tap();
  await page.locator(`[data-go="${path}"]`).tap();
}
