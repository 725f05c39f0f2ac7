import type { Page } from '@playwright/test';
import { packHouse } from '../../src/formats/packed-house';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { inspect } from './support/inspect';
import { readStore } from './support/stored';
import { Supervisor } from './support/supervisor';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

const FAST = 'renderer=canvas&animate=0';
const tap = (page: Page, selector: string) => page.locator(selector).first().tap();

async function setLow(page: Page, ...cards: string[]): Promise<void> {
  for (const id of [...cards.map((card) => `card-${card}`), 'set'])
    await page.locator(`[data-handle="${id}"]`).press('Enter');
}

test('a hand from the checker is judged, revealed and shared, and leaves no record', async ({ page, browser }) => {
  const house = packHouse({ ...DEFAULT_HOUSE, name: 'Reno <b>' }, houseRules);
  await page.goto(`./?${FAST}&house=${house}#/rules/checker`);
  await page.locator('[name=hand]').fill('Ks Kd 9h 9c 7s 4d 2c');
  await tap(page, '[data-do=hide-answer]');
  await expect(page.locator('[data-tried]')).toBeEmpty();
  await tap(page, '[data-do=on-table]');
  await setLow(page, '7s', '4d');
  await expect(page.locator('[data-verdict=wrong]')).toHaveText('Not the house way. Try again.');
  await expect(page.locator('[data-revealed]')).toHaveCount(0);
  await tap(page, '[data-do=again]');
  await setLow(page, '9h', '9c');
  await expect(page.locator('[data-verdict=right]')).toBeVisible();
  await tap(page, '[data-do=reveal]');
  await expect(page.locator('[data-part=low] .card-face')).toHaveText(['9', '9']);
  await inspect(page, 'revealed');
  await tap(page, '[data-do=link]');
  const link = await page.locator('[data-link]').inputValue();
  expect([await readStore(page, 'evidence'), await readStore(page, 'rounds')]).toEqual([[], []]);

  const fresh = await browser.newPage({ hasTouch: true, serviceWorkers: 'block' });
  await fresh.goto(link.replace('#', `&way=school&${FAST}#`));
  await expect(fresh.locator('h1')).toHaveText(/Reno <b>.*Dealer school/);
  await expect(fresh.locator('[data-handle^=card-]')).toHaveCount(7);
  await fresh.goto(link.replace('2c', 'Ks'));
  await expect(fresh.getByRole('alert')).toHaveText('Ks is there twice, and the deck has only one.');
  await fresh.close();
});

test('a worksheet follows from its address, and prints its key on a page of its own', async ({ page }) => {
  await page.goto('./#/drills');
  await tap(page, '[data-go="classroom/sheet"]');
  await page.locator('[name=drill]').selectOption('house-way');
  await page.locator('[name=count]').selectOption('5');
  await expect(page).toHaveURL(/game=pai-gow&house=default#\/classroom\/sheet\/house-way\/5\/\w+$/);
  const sheet = page.locator('[data-sheet=questions] ol');
  const questions = await sheet.innerHTML();
  await inspect(page, 'worksheet');
  await page.reload();
  expect(await sheet.innerHTML()).toBe(questions);
  const pages = async (format: string) => (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g);
  expect([(await pages('A4'))?.length, (await pages('Letter'))?.length]).toEqual([2, 2]);
  await tap(page, '[data-do=fresh]');
  await expect.poll(() => sheet.innerHTML()).not.toBe(questions);
  await page.locator('[name=skill]').selectOption('rule:three-pair');
  await expect(page.locator('[data-sheet=key] li')).toHaveText(Array(5).fill(/With three pairs/));
  await expect(page.locator('[data-sheet=questions]')).not.toContainText(/pairs/);
  await page.goto('./#/classroom/sheet/count/41/a');
  await expect(page.getByRole('alert')).toContainText('from 1 to 40');
});

test('a supervisor watches a real deal, through a reload, and it goes on the record', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.addPeople('Name\tBadge\nAnn Lee\t101');
  await supervisor.open('observed');
  await supervisor.open('observe');
  await supervisor.do('choose');
  await page.locator('[name=observer]').fill('Bo Chen');
  await supervisor.do('start-observing');
  const saved = (taps: number) => page.locator(`[data-taps="${taps}"]`).waitFor();
  await tap(page, '[data-step=deliver]');
  await tap(page, '[data-slip="deliver/wrong-seat/count"]');
  await tap(page, '[data-step=hand-skill]');
  await tap(page, '[data-slip^="hand-skill/flash"]');
  await saved(2);
  await supervisor.do('undo');
  await saved(1);
  await inspect(page, 'observing');
  await page.reload();
  await supervisor.unlock();
  for (const taps of [2, 3, 4]) {
    await supervisor.do('round-done');
    await saved(taps);
    // A second tap within half a second is taken for a bounce.
    await page.waitForTimeout(500);
  }
  await supervisor.do('finish');
  await expect(supervisor.rows('observed-slips')).toHaveText([/First hand to the wrong place/]);
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'met');
  await inspect(page, 'observed-test');
  await supervisor.do('decide');
  await expect(page.locator('[data-decided]')).toContainText('Bo Chen signed this as passed');
  await supervisor.open('roster');
  await expect(supervisor.rows('roster')).toHaveText([/Not sat.*Observed test: Passed/]);
  await tap(page, '.opener');
  await tap(page, '[data-table=observed] .opener');
  await supervisor.do('withdraw');
  await page.locator('[name=withdraw-reason]').fill('Wrong person');
  await supervisor.do('submit-withdraw-reason');
  await expect(page.locator('[data-withdrawn]')).toContainText('Wrong person');
});
