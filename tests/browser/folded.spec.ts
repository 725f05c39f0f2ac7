import { Learner } from './support/learner';
import { expect, failOnPageErrors, test } from './support/test';

const FAST = './?renderer=canvas&animate=0';

failOnPageErrors();

test('on a phone held sideways, the next step is in view, and More brings its places into view', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(FAST);
  await expect(page.locator('[data-up-next]')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.place b')).toHaveText(['Course', 'Drills', 'Progress', 'Rule book', 'More']);
  await page.tap('[data-more-places]');
  await expect(page.locator('[data-go=supervisor]')).toBeInViewport();
  await page.tap('[data-go=open]');
  await page.getByRole('button', { name: 'Home' }).tap();
  await expect(page.locator('[data-go=open]')).toBeVisible();
});

test('the course opens at the next lesson, and keeps a unit open that the learner opened', async ({ page }) => {
  await page.goto(`${FAST}#/course`);
  await expect(page.locator('[data-lesson=play]')).toBeVisible();
  await expect(page.locator('[data-lesson=shuffle]')).toBeHidden();
  await page.getByRole('heading', { name: 'The deal', exact: true }).tap();
  await page.tap('[data-lesson=shuffle] button');
  await page.locator('.idea').waitFor();
  await page.goBack();
  await expect(page.locator('[data-lesson=shuffle]')).toBeVisible();
});

test('on a phone, a chapter of the rule book is chosen from a drop-down', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${FAST}#/rules`);
  await page.getByRole('combobox').selectOption('Glossary');
  await expect(page.getByRole('heading', { name: 'Glossary' })).toBeInViewport();
  await expect(page).toHaveURL(/#\/rules\/glossary$/);
});

test('the drill of results says how to take, push and pay', async ({ page }) => {
  await page.goto(`${FAST}#/drill/results`);
  await expect(page.locator('.coach')).toContainText(/To take.*To push.*To pay/);
});

test('on a tablet, the whole table stays in view beside the card of a miss', async ({ page }) => {
  const learner = await Learner.at(page);
  await page.goto(`${FAST}#/drill/skill/rule:five-aces`);
  await learner.drillItem('misset');
  await expect(async () => {
    const card = (await page.locator('[data-card=slip]').boundingBox())!;
    const table = (await page.locator('.table').boundingBox())!;
    expect(table.x).toBeGreaterThan(-1);
    expect(table.x + table.width).toBeLessThan(card.x + 1);
  }).toPass({ timeout: 20_000 });
});
