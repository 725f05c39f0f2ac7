import { unzipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { restore } from '../../src/features/settings/words/en/restore';
import { TOO_OLD } from '../../src/ui/older-browsers/too-old-words';
import { examOf } from '../certify/attempts';
import { builtFaults } from '../ui/older-browsers/built-faults';
import { HARMLESS } from '../ui/older-browsers/harmless';
import { isSupplied, nameOf } from '../ui/older-browsers/support-data';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { Candidate } from './support/candidate';
import { LmsHost } from './support/lms';
import { makeOlder, NEWER, survey } from './support/older';
import { furnish, openScreen, SCREENS } from './support/screens';
import { BUILT } from './support/site';
import { openGivePage } from './support/supervisor-data';
import { expect, failOnPageErrors, test } from './support/test';

test('the built app uses nothing that Safari 15.6 or Chrome 90 is without', () => {
  const faults = builtFaults(BUILT).filter((fault) => !HARMLESS.some((pattern) => pattern.test(fault)));
  expect(faults, 'See "Older browsers" in docs/developing/testing.md').toEqual([]);
});

test('a browser of today fetches no polyfill', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('./#/houses/pai-gow/compare/atlantic-city');
  await page.locator('[data-hands]').first().waitFor();
  expect(fetched.filter((url) => /gate|jobs/.test(url))).not.toEqual([]);
  expect(fetched.filter((url) => /polyfills|es2023|too-old/.test(url))).toEqual([]);
});

const OLDER_STILL = {
  'Safari 15.3': () => Reflect.deleteProperty(window, 'HTMLDialogElement'),
  'Chrome 89': () => {
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener) {
      listen.call(this, type, listener);
    };
  },
};

for (const [name, imitate] of Object.entries(OLDER_STILL)) {
  test(`a browser like ${name} is told that it is too old, in every language`, async ({ page }) => {
    await page.addInitScript(imitate);
    await page.goto('./?seed=old');
    await expect(page.locator('body > :visible')).toHaveText(Object.values(TOO_OLD).flat());
    await expect(page.locator('body > h2').first()).toBeInViewport();
  });
}

test.describe('without the newer classes and methods', () => {
  test.beforeEach(({ context }) => makeOlder(context));
  failOnPageErrors();

  test('the polyfills give back what the check of the built app counts on, and a round is dealt', async ({ page }) => {
    const table = await RoundInPage.open(page, { seed: 'older', players: '1' });
    const present = (await page.evaluate(survey, { apis: NEWER, remove: false })).map(nameOf);
    expect(present).toEqual(expect.arrayContaining(NEWER.filter(isSupplied).map(nameOf)));
    expect(present).not.toContain('CanvasRenderingContext2D.roundRect');
    await new Dealer(table, await Touch.on(page)).dealUntil();
    await table.expectScore(100);
  });

  test('Sic Bo is dealt', async ({ page }) => {
    const dealer = await Dealer.open(page, { game: 'sic-bo', seed: 'older', extent: 'deal' });
    await dealer.dealUntil();
    await dealer.table.expectScore(100);
  });

  test('Bo Bing is refereed', async ({ page }) => {
    const referee = await Dealer.open(page, { game: 'bo-bing', seed: 'older' });
    await referee.dealUntil(({ type }) => type === 'award');
    await expect(page.locator('[data-live-score]')).toContainText('100');
  });

  test('every screen of a learner’s opens, and the worker answers', async ({ page }) => {
    await furnish(page);
    for (const screen of SCREENS) await openScreen(page, screen, 'en', false);
    await page.goto('./#/houses/pai-gow/compare/atlantic-city');
    await page.locator('[data-hands]').first().waitFor();
  });

  test('a backup is saved and read', async ({ page }) => {
    await furnish(page);
    await page.goto('./#/settings');
    const [download] = await Promise.all([page.waitForEvent('download'), page.tap('[data-back-up]')]);
    await page.setInputFiles('input[type=file]', await download.path());
    await expect(page.getByText(restore.nothingNew)).toBeVisible();
  });

  test('a SCORM package is made, and its exam begins', async ({ page, context }) => {
    const exam = examOf({ counts: { hands: 1 }, incidents: [] });
    await openGivePage(page, exam, { name: 'Ana', badge: '1' });
    const [download] = await Promise.all([page.waitForEvent('download'), page.tap('[data-do=scorm]')]);
    const host = new LmsHost(unzipSync(await readFile(await download.path())));
    const launched = await host.launch(context);
    await (await Candidate.at(launched, exam)).begin();
    await launched.locator('[data-handle^=card-]').first().waitFor();
    expect(host.missing).toEqual([]);
  });
});
