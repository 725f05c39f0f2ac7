import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { centre, type Point } from '../../src/felt/geometry';
import { formatHouseFile } from '../../src/formats/house-file';
import { packHouse } from '../../src/formats/packed-house';
import { DEFAULT_HOUSE, type House } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { WAYS } from '../../src/games/pai-gow/rules/built-in-house-ways';
import { setHand } from '../../src/games/pai-gow/rules/house-way';
import type { Rule } from '../../src/games/pai-gow/rules/way-rules';
import { FOULING, FULL_HOUSE } from '../games/pai-gow/rules/houses';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { unfold } from './support/folds';
import { expect, test } from './support/test';

const LIST = './#/houses/pai-gow';
const EDITOR = `${LIST}/copy/default`;
const OWN = '[data-house=own]';
const AUDITED = { timeout: 30_000 };

function cell(higher: number, lower: number): string {
  return `[data-painter=twoPair] [data-cell="${higher},${lower}"]`;
}

async function importFile(page: Page, text: string): Promise<void> {
  await page.setInputFiles('[type=file]', {
    name: 'house.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

async function addTwoPairRule(page: Page, play: string): Promise<void> {
  await unfold(page, 'rules');
  await page.tap('[data-shape=two-pair] summary');
  await page.tap('[data-shape=two-pair] [data-do=add-rule]');
  await page.selectOption('[name=play]', play);
}

function linkTo(house: House): string {
  return `./#/house/${packHouse(house, houseRules)}`;
}

test('a house made in the editor is dealt, and the default’s way of dealing earns marks under it', async ({ page }) => {
  await page.goto('./?renderer=canvas&animate=0');
  for (const target of ['[data-more]', '[data-houses]', '[data-house=default] [data-do=copy]']) await page.tap(target);
  await page.fill('[name=name]', 'Lucky <b>8</b>');
  await unfold(page, 'dealing');
  await page.tap('[data-option=head-left]');
  await addTwoPairRule(page, 'top-singles');
  await page.fill('[name=rule-words]', 'We never split two pairs.');
  await page.tap('[data-do=done]');
  await page.reload();
  await expect(page.locator('[name=name]')).toHaveValue('Lucky <b>8</b>');
  await page.tap('[data-save-house]');
  await page.tap(`${OWN} [data-do=use]`);
  await expect(page.locator('.start')).toContainText('Lucky <b>8</b>');
  await page.tap('[data-start]');
  const house = new URL(page.url()).searchParams.get('house')!;

  const table = await RoundInPage.open(page, { seed: 'ours1', house, way: 'house' });
  const dealer = new Dealer(table, await Touch.on(page));
  await dealer.dealUntil(({ type }) => type === 'push' || type === 'turn');
  await dealer.make({ type: 'push', slot: 6 });
  await dealer.make({ type: 'turn', slot: 0 });
  await dealer.make({ type: 'shake' }, { type: 'shake' }, { type: 'shake' }, { type: 'set-down' });
  // The driver reaches the dead hands while this card, and the words on it that take a tap, are still over them.
  await page.locator('.slip-card > button').tap();
  await dealer.dealUntil(({ type }) => type === 'set');
  const usual = setHand(table.state.places[0]!.hand!.cards, DEFAULT_HOUSE.way, 'second');
  expect(usual.rule).toBe('two-pair-split');
  await dealer.make({ type: 'set', low: usual.low });
  await expect(page.locator('[data-slip=house-way]')).toBeVisible();
  await expect(page.locator('[data-cost]')).toHaveCount(0);
  await page.locator('.slip-card button').tap();
  await dealer.dealUntil();
  await table.expectScore(65, ['head-tail', 'house-way']);
  await expect(page.locator('[data-mark=house-way]')).toContainText('We never split two pairs.');
  await expect(page.locator('[data-mark=house-way] [data-cost]')).toContainText('would have');
});

test('the grid is painted by a stroke and by keyboard, and a tried hand follows it', async ({ page }) => {
  await page.goto(EDITOR);
  await unfold(page, 'way', 'charts', 'try');
  await page.fill('[name=hand]', '6c 6d 3h 3s Qd 9c');
  await page.tap('[data-card=Jh]');
  await expect(page.locator('[data-tried]')).toContainText('Two pairs, kept');

  await page.locator(cell(6, 2)).evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const at = async (lower: number): Promise<Point> => centre((await page.locator(cell(6, lower)).boundingBox())!);
  const touch = await Touch.on(page);
  await touch.down(await at(2));
  await touch.move(await at(4));
  await touch.up();
  for (const lower of [2, 3, 4]) await expect(page.locator(cell(6, lower))).toHaveText('Split');
  await expect(page.locator(cell(6, 5))).toHaveText('Keep');
  await expect(page.locator('[data-tried]')).toContainText('sixes and threes are always split');

  await page.locator(cell(6, 2)).focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator(cell(5, 3))).toHaveText('Split');

  await page.tap('[data-option=brush-twoPair-low]');
  await page.selectOption('[name="brush-twoPair.low"]', 'QJ');
  await page.tap(cell(6, 3));
  await expect(page.locator(cell(6, 3))).toHaveText('Q‑J');
  await expect(page.locator('[data-tried]')).toContainText('Two pairs, kept');

  await page.tap('[data-option=preset-boardwalk]');
  await page.tap('[data-cancel]');
  await expect(page.locator(cell(6, 3))).toHaveText('Q‑J');
});

test('a fouling way cannot be saved, nor limits that cross', async ({ page }) => {
  await page.goto(EDITOR);
  await addTwoPairRule(page, 'higher-pair');
  await page.tap('[data-do=done]');
  await unfold(page, 'audit');
  await expect(page.locator('[data-audit=foul]')).toBeVisible(AUDITED);
  await page.tap('[data-save-house]');
  await expect(page.locator('[data-refused]')).toContainText('fouls');
  await expect(page.locator('dialog [data-reads]')).toContainText('put the top pair in Low');
  await expect(page.locator('.hand-in-question')).toContainText('Low outranks High');
  await page.tap('[data-do=done]');

  await page.tap('[data-rule]:has([data-trouble=fouls]) [data-do=remove]');
  await page.tap('[data-confirm]');
  await unfold(page, 'money');
  await page.fill('[name="limits.max"]', '2');
  await expect(page.locator('[data-audit=sound]')).toBeVisible(AUDITED);
  // Saving finds a fault that has been folded away.
  await page.tap('#money > summary');
  await expect(page.locator('[name="limits.max"]')).toBeHidden();
  await page.tap('[data-save-house]');
  await expect(page.locator('[name="limits.max"]')).toBeFocused();
  await expect(page.locator('.fault')).toHaveText('This is less than the smallest bet.');
  await page.goto(LIST);
  await expect(page.locator('[data-house]')).toHaveCount(4);
});

test('a house travels by file and by link, and is saved only when asked', async ({ page, browser }) => {
  const text = formatHouseFile(FULL_HOUSE, houseRules);
  await page.goto(LIST);
  await importFile(page, text);
  await page.tap('[data-keep]');
  await page.tap(`${OWN} [data-do=share]`);
  await expect(page.locator('.qr')).toBeVisible();
  const link = await page.locator('[data-link]').inputValue();

  const other = await (await browser.newContext()).newPage();
  await other.goto(link);
  await expect(other.locator('h1')).toHaveText(FULL_HOUSE.name);
  await other.tap('[data-decline]');
  await expect(other.locator('[data-house]')).toHaveCount(4);
  await other.goto(link);
  await other.tap('[data-keep]');
  await other.tap(`${OWN} [data-do=share]`);
  const [download] = await Promise.all([other.waitForEvent('download'), other.tap('[data-save-file]')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(JSON.parse(text));

  await other.keyboard.press('Escape');
  for (const target of ['[data-do=delete]', '[data-cancel]', '[data-do=delete]', '[data-confirm]'])
    await other.tap(target);
  await expect(other.locator('[data-house]')).toHaveCount(4);
});

test('a bad file or link is refused with its cause, and changes nothing', async ({ page }) => {
  await page.goto(LIST);
  const good = formatHouseFile(DEFAULT_HOUSE, houseRules);
  for (const [text, cause] of [
    [good.replace('"right"', '"middle"'), 'house.head'],
    [good.replace('"version": 1', '"version": 99'), 'version 99'],
    [good.padEnd(5e6), '4 MB'],
    [formatHouseFile(FOULING, houseRules), 'fouls'],
  ] as const) {
    await importFile(page, text);
    await expect(page.locator('[data-refused]')).toContainText(cause);
    await expect(page.locator('[data-refused]')).toContainText('not imported');
  }
  for (const [link, cause] of [
    [linkTo(FULL_HOUSE).slice(0, -30), 'cut short'],
    [linkTo(FOULING), 'fouls'],
    [`./?seed=1&house=${packHouse(FOULING, houseRules)}`, 'fouls'],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.goto(LIST);
  await expect(page.locator('[data-house]')).toHaveCount(4);
});

test('Compare lists the steps and the hands that differ', async ({ page }) => {
  await page.goto(`${LIST}/compare/las-vegas-school`);
  await expect(page.locator('[data-step=deal]')).toContainText('left to right every time');
  await expect(page.locator('[data-step=head-tail]').first().locator('mark')).toHaveText([
    'rightmost',
    'leftmost',
    'leftmost',
    'rightmost',
  ]);
  await expect(page.locator('[data-hands="388800"]')).toContainText('about 1 in 396', AUDITED);
});

test('the card of a house with everything on is one whole page, on A4 and on Letter', async ({ page }) => {
  await page.goto(linkTo(FULL_HOUSE));
  await page.locator('.house-card').waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.house-card > div').evaluate((body) => body.scrollWidth - body.clientWidth)).toBeLessThan(
    2,
  );
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('the card of a house with too many rules for one page loses none of them', async ({ page }) => {
  const way = WAYS.boardwalk;
  const long = way.rules.find(({ when }) => when.length > 4)!;
  await page.goto(linkTo({ ...FULL_HOUSE, way: { ...way, rules: [...Array<Rule>(95).fill(long), ...way.rules] } }));
  await page.locator('.house-card.long').waitFor();
  await page.emulateMedia({ media: 'print' });
  const hidden = await page.locator('.house-card > div').evaluate((body) => body.scrollWidth - body.clientWidth);
  expect(hidden).toBeLessThan(2);
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)!.length).toBeGreaterThan(1);
});
