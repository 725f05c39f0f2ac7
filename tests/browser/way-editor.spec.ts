import type { Page } from '@playwright/test';
import { unfold } from './support/folds';
import { expect, test } from './support/test';

const EDITOR = './#/houses/pai-gow/copy/default';
const AUDITED = { timeout: 30_000 };

async function tapAll(page: Page, ...targets: string[]): Promise<void> {
  for (const target of targets) await page.tap(target);
}

async function addRanks(page: Page, part: string, from: number, to: number): Promise<void> {
  await page.tap(`[data-do=add-${part}]`);
  const condition = page.locator('[data-condition]').last();
  await condition.locator('[name=from]').selectOption(String(from));
  await condition.locator('[name=to]').selectOption(String(to));
}

test('las-vegas-downtown is entered from the plain rules, and Compare finds no hand that differs', async ({ page }) => {
  await page.goto(EDITOR);
  await unfold(page, 'way', 'charts', 'rules', 'prefer');
  await page.tap('[data-option=preset-plain]');
  await page.selectOption('[name=fill-twoPair]', 'school');

  await tapAll(page, '[data-shape=two-pair] summary', '[name=madeOverAnyPairs]');
  await tapAll(page, '[name=chartWithAces]', '[name=chartWithSingleAce]', '[data-shape=two-pair] [data-do=add-rule]');
  await addRanks(page, 'higher-pair', 11, 14);
  await addRanks(page, 'lower-pair', 6, 14);
  // It has landed below the rule that it should overrule.
  await expect(page.locator('dialog [data-trouble=idle]')).toBeVisible(AUDITED);
  await tapAll(page, 'dialog [data-do=up]', '[data-do=done]');

  await tapAll(page, '[data-shape=full-house] summary', '[name=fullHouseWithAceKing]');
  await tapAll(page, '[data-shape=quads-pair] summary', '[data-shape=quads-pair] [name=splitHighQuads]');
  await page.tap('[data-shape=quads-pair] [data-do=add-rule]');
  await addRanks(page, 'quads', 14, 14);
  await addRanks(page, 'pair', 2, 6);
  await page.selectOption('[name=play]', 'quads');
  await tapAll(page, '[data-do=done]', '[data-shape=quads-pair] [data-do=same-for-twin]');
  await expect(page.locator('[data-do=same-for-twin]')).toHaveCount(0);

  await tapAll(page, '[data-do=prefer-straight-flush]', '[data-do=prefer-royal-flush]');
  await page.selectOption('[data-prefer=royal-flush] select', 'K2');
  await page.selectOption('[data-prefer=straight-flush] select', 'J2');

  await tapAll(page, '[data-save-house]', '[data-house=own] [data-do=compare]');
  await expect(page.locator('#hands')).toContainText('1,455,116 hands', AUDITED);
  await page.selectOption('[name=from]', 'way-las-vegas-downtown');
  await expect(page.locator('[data-same=hands]')).toContainText('No hand differs', AUDITED);
});

test('a worked example that fails is named on saving, and opens the square that decided', async ({ page }) => {
  await page.goto(EDITOR);
  await unfold(page, 'check');
  await page.tap('[data-do=add-example]');
  await page.fill('[name=example-cards]', 'Jc Jd 6h 6s Ad 9c 3h');
  await page.fill('[name=example-low]', 'Jc Jd');
  await expect(page.locator('#check .fault')).toContainText('foul');
  await page.fill('[name=example-low]', '6h');
  await tapAll(page, '[data-picker=example-low] [data-card="6s"]', '[data-do=keep-example]');
  await expect(page.locator('[data-example=fails]')).toContainText('A♦ 9♣');

  await page.tap('[data-save-house]');
  await expect(page.locator('.confirm')).toContainText('one of your worked examples');
  await tapAll(page, '[data-cancel]', '[data-example] [data-do=open-rule]', '[data-option=square-S]');
  await expect(page.locator('[data-agrees=true]')).toBeVisible();
  await tapAll(page, '[data-do=done]', '[data-save-house]', '[data-house=own] [data-do=edit]');
  await expect(page.locator('[data-example=passes]')).toHaveCount(1);
  await expect(page.locator('[data-cell="11,6"]')).toHaveText('Split');
});

test('a “no” to an edge hand opens its rule, and the check goes on from there', async ({ page }) => {
  await page.goto(EDITOR);
  await unfold(page, 'check');
  await page.tap('[data-do=deal-edges]');
  await expect(page.locator('[data-edge-hand="0"]')).toBeVisible(AUDITED);
  await tapAll(page, '[data-do=yes]', '[data-do=no]');
  await expect(page.locator('[data-reads]')).toContainText('second and third highest singles');

  await page.selectOption('[name=play]', 'top-singles');
  await page.tap('[data-do=cancel]');
  await expect(page.locator('[data-discard]')).toHaveCount(0);

  await tapAll(page, '[data-do=no]', '[data-do=give-low]');
  for (const nth of [5, 6]) await page.locator('[data-picker=example-low] button').nth(nth).tap();
  await tapAll(page, '[data-do=keep-example]', '[data-do=done]');
  await expect(page.locator('[data-example=fails]')).toHaveCount(1);
  await page.tap('[data-do=skip]');
  await expect(page.locator('[data-edge-hand="2"]')).toContainText('Hand 3 of');
});
