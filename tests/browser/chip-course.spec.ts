import type { Page } from '@playwright/test';
import { openFromMore } from './support/home';
import { expect, failOnPageErrors, test } from './support/test';

const FAST = './?renderer=canvas&animate=0';
const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const DOLLARS: Record<string, number> = { white: 1, red: 5, green: 25, black: 100, purple: 500 };

failOnPageErrors();

/** Reads a stack as a screen reader gives it, such as "three red on two green". */
async function dollarsIn(page: Page, stack: string): Promise<number> {
  const runs = (await page.locator(`${stack} [role=img]`).first().getAttribute('aria-label'))!.split(' on ');
  return runs
    .map((run) => run.split(' '))
    .reduce((sum, [number, colour]) => sum + NUMBERS.indexOf(number!) * DOLLARS[colour!]!, 0);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a stack is covered after a look, stays for a screen reader, and a misreading comes back', async ({ page }) => {
    const key = async (dollars: number): Promise<void> => {
      for (const each of [...String(dollars), 'Enter']) await page.tap(`[data-key="${each}"]`);
    };
    await page.goto(`${FAST}#/drill/read-stack`);
    await expect(page.locator('.glance-stack')).toHaveCSS('opacity', '0');
    await key(await dollarsIn(page, '.glance-stack'));
    await expect(page.locator('.coach h1')).toContainText('2 of 10');
    await key((await dollarsIn(page, '.glance-stack')) + 5);
    await expect(page.locator('[data-card=slip] [data-mark=misread-stack]')).toBeVisible();
    await page.goto(FAST);
    await expect(page.locator('.up-next')).toContainText('1 skill to review');
  });

  test('a winner is paid in full with one thumb, and the commission is taken with change', async ({ page }) => {
    const count = async (cents: number): Promise<void> => {
      let left = cents;
      for (const chip of [50_000, 10_000, 2500, 500, 100, 25])
        for (; left >= chip; left -= chip) await page.tap(`[data-thumb=chip-${chip}]`);
    };
    await page.goto(`${FAST}#/drill/chip-commission`);
    const bet = await dollarsIn(page, '.thumb-chips');
    await count(bet * 100);
    await expect(page.locator('.thumb-felt')).not.toContainText('$');
    await page.tap('[data-thumb=pay]');
    const largest = page.locator('[data-thumb^=take-]').first();
    const taken = Number((await largest.getAttribute('data-thumb'))!.slice('take-'.length));
    await largest.tap();
    // The commission is 25 cents for each $5, or part of $5.
    await count(taken - Math.ceil(bet / 5) * 25);
    await page.tap('[data-thumb=commission]');
    await expect(page.locator('[data-streak]')).toHaveText('Streak 1');
  });
});

test('a shift is started from the home screen, and is offered there until it is finished', async ({ page }) => {
  await page.goto(FAST);
  await openFromMore(page, 'shift');
  await page.tap('[data-choice=shift-20]');
  await page.tap('[data-start]');
  await expect(page).toHaveURL(/shift=20/);
  await page.locator('[data-handle^=paper]').first().waitFor();
  await page.getByRole('button', { name: 'Floor!' }).tap();
  await expect(page.getByText('I see nothing wrong here').or(page.getByText('corrected slip')).first()).toBeAttached();
  await page.goto(FAST);
  await expect(page.locator('[data-resume]')).toHaveText('Resume your shift');
  await expect(page.locator('[data-round]')).toContainText('Unfinished shift');
  await openFromMore(page, 'shift');
  await page.getByRole('button', { name: 'Resume: 20-minute shift' }).tap();
  await expect(page.locator('[data-mode=guided][data-actions]')).toBeVisible();
});
