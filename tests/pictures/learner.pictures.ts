import { dealtRecord, storeRecords, WRONG_SETTING } from '../browser/screens-rounds';
import { Learner } from '../browser/support/learner';
import { drawn, openScreen, SCREENS } from '../browser/support/screens';
import { NOW, photograph, test } from './studio';

test.beforeEach(({ page }) => page.clock.setFixedTime(NOW));

const screen = (name: string) => SCREENS.find((each) => each.name === name)!;

for (const name of ['home', 'course', 'progress', 'houses', 'house-editor']) {
  test(name, async ({ page }) => {
    await openScreen(page, screen(name), 'en', true);
    await page.waitForLoadState('networkidle');
    // Opening a screen may have scrolled to one of its folds.
    await page.evaluate(() => scrollTo(0, 0));
    await photograph(page, name);
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('settings', async ({ page }) => {
    await openScreen(page, screen('settings'), 'en', true);
    await page.locator('[data-offline=ready]').waitFor({ timeout: 120_000 });
    await photograph(page, 'settings');
  });
});

test('lesson', async ({ page }) => {
  await page.goto('./?animate=0#/lesson/play');
  const learner = await Learner.at(page);
  for (await page.locator('.idea').waitFor(); !(await page.locator('[data-bet]').isVisible()); await drawn(page)) {
    await learner.task('play');
    await page.tap('.idea [data-go-on]');
  }
  await learner.task('play');
  await photograph(page, 'lesson');
});

test('scorecard', async ({ page }) => {
  const record = dealtRecord('misset', { slips: WRONG_SETTING });
  await storeRecords(page, [{ ...record, startedAt: NOW - record.elapsed, finishedAt: NOW }]);
  await openScreen(page, screen('scorecard'), 'en', true);
  await page.waitForLoadState('networkidle');
  await photograph(page, 'scorecard', { endsUnder: '[data-mark]' });
});
