import { inspect } from './support/inspect';
import { expect, failOnPageErrors, test } from './support/test';

test.use({ timezoneId: 'America/Los_Angeles' });
failOnPageErrors();

test('an audition’s date makes a plan, which follows the days until the date has passed', async ({ page }) => {
  const wake = async (day: string): Promise<void> => {
    // It is already the next day in UTC, and the clocks go forward on 14 March.
    await page.clock.setFixedTime(`2027-${day}T22:30-08:00`);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  };
  const save = async (day: string): Promise<void> => {
    await page.fill('[name=audition]', day);
    await page.tap('[data-save-date]');
  };
  const status = page.locator('[data-status] h2');
  const upNext = page.locator('.up-next');

  await wake('03-01');
  await page.goto('./');
  await expect(upNext).toContainText('Start here');
  await expect(upNext).not.toContainText(/audition/i);
  await page.tap('[data-go=progress]');
  await page.tap('[data-go=plan]');
  for (const [day, fault] of [
    ['', 'Give a whole date'],
    ['2027-02-28', 'That date has passed'],
    ['2037-03-21', 'too far away'],
  ] as const) {
    await save(day);
    await expect(page.getByRole('alert')).toContainText(fault);
  }
  await save('2027-03-21');
  await expect(status).toHaveText('Audition in 20 days · On course');
  await expect(page.locator('[data-plan-today] button').first()).toContainText('Lesson:');
  await inspect(page, 'plan');

  await wake('03-14');
  await expect(status).toHaveText(/^Audition in 7 days\s·\sBehind: you need \d+ minutes a day$/);
  await page.tap('[data-catch-up]');
  await page.goto('./');
  await expect(upNext).toContainText('Audition in 7 days · On course');
  await expect(upNext.getByRole('button')).toHaveCount(1);
  for (const [day, line] of [
    ['03-20', 'Audition tomorrow · Not enough days'],
    ['03-21', 'Your audition is today'],
    ['03-22', 'Your audition date has passed'],
  ] as const) {
    await wake(day);
    await expect(upNext).toContainText(line);
  }

  await page.goto('./?game=sic-bo#/plan');
  await expect(page.locator('[name=audition]')).toHaveValue('');
  await expect(status).toHaveCount(0);
  await page.goto('./?game=pai-gow#/plan');
  await expect(status).toHaveText('Your audition date has passed');
  await save('2027-05-01');
  await expect(status).toHaveText('Audition in 40 days · On course');
  await page.tap('[data-remove-date]');
  await page.reload();
  await expect(page.getByLabel('When is your audition?')).toHaveValue('');
  await expect(status).toHaveCount(0);
});
