import { Learner } from './support/learner';
import { axeFaults } from './support/screens';
import { expect, failOnPageErrors, test } from './support/test';

const FAST = './?renderer=canvas&animate=0';

failOnPageErrors();

test('a new learner is right within two taps, plays as a player, and finishes the lessons that need no table', async ({
  page,
}) => {
  const learner = await Learner.at(page);
  await page.goto(FAST);
  await page.tap('[data-up-next]');
  await expect(page.locator('.idea [data-go-on]')).toBeDisabled();
  await learner.task('play');
  await expect(page.locator('[data-feedback=right]')).toBeVisible();
  await page.tap('[data-term=dealer]');
  await expect(page.locator('[data-meaning]')).toContainText('The casino worker who gives out the cards');
  await page.touchscreen.tap(5, 5);
  await page.tap('[data-go-on]');
  await learner.task('play', true);
  await expect(page.locator('[data-feedback=corrected]')).toBeVisible();

  for (const result of ['win', 'push', 'lose']) {
    await page.tap('[data-go-on]');
    if (result === 'push') await page.reload();
    await learner.task('play');
    await expect(page.locator('[data-result]')).toHaveAttribute('data-result', result);
  }
  await page.tap('[data-go-on]');
  await learner.finishLesson('play');
  await expect(page.locator('[data-card=done]')).toContainText('1 of 44 lessons done');
  expect(await axeFaults(page)).toEqual([]);
  for (const lesson of ['hands', 'compare']) {
    await page.tap('[data-go-on]');
    await page.locator('.idea').waitFor();
    await learner.finishLesson(lesson);
  }
  await page.tap('[data-card=done] [data-go=""]');
  await expect(page.locator('.up-next')).toContainText('Split your seven cards');
  await expect(page.locator('.up-next').getByRole('button')).toHaveCount(1);
});

test('a question that was missed is followed by another of its kind', async ({ page }) => {
  const learner = await Learner.at(page);
  await page.goto(`${FAST}#/lesson/compare`);
  for (const [slip, next] of [
    [true, '0'],
    [false, '1'],
  ] as const) {
    await learner.task('compare', slip);
    await page.tap('[data-go-on]');
    await expect(page.locator('.idea')).toHaveAttribute('data-task-number', next);
  }
});

test('on the table, a slip costs no points, its correction counts, and a reload keeps the place', async ({ page }) => {
  const learner = await Learner.at(page);
  await page.goto(`${FAST}#/lesson/set-hand`);
  await learner.ideas('set-hand');
  await expect(page.locator('[data-hint]')).toBeVisible();
  const canvas = await page.locator('canvas').elementHandle();
  await learner.lessonItem('set-hand', 'misset');
  await expect(page.locator('[data-slip=house-way]')).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/Critical|−25/);
  await learner.lessonItem('set-hand', 'mended');
  await expect(page.locator('[data-card=corrected]')).toContainText('You corrected it');
  await page.tap('[data-go-on]');
  await expect(page.locator('.idea h1')).toHaveText('One pair');
  await learner.ideas('set-hand');
  await expect(page.locator('[data-item-number]')).toHaveText('2 of 4');
  await learner.lessonItem('set-hand');
  expect(await canvas?.evaluate((element) => element.isConnected)).toBe(true);

  await page.reload();
  await expect(page.locator('[data-item-number]')).toHaveText('3 of 4');
  await expect(page.locator('.idea')).toHaveCount(0);
  await learner.finishLesson('set-hand');
  await page.goto(`${FAST}#/course`);
  await expect(page.locator('[data-done=true]')).toHaveCount(1);
});

test('a link to a lesson that was split still opens a table, which the keyboard reaches', async ({ page }) => {
  for (const [old, title] of [
    ['cards', 'Split your seven cards'],
    ['ranking', 'Take, push or pay'],
  ]) {
    await page.goto(`${FAST}&from=${old}#/lesson/${old}`);
    await page.locator('.play[data-actions]').waitFor();
    await page.locator('[data-skip]').press('Enter');
    await expect(page.locator('.coach h1')).toContainText(title);
    await expect(page.locator('[data-handle]:focus')).toHaveCount(1);
  }
});
