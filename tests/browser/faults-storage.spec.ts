import type { Page } from '@playwright/test';
import type { AttemptRecord } from '../../src/certify/attempt/attempt-record';
import { STORE_NAMES } from '../../src/storage/database/stores';
import type { RoundRecord } from '../../src/storage/rounds/round-record';
import { attemptAt, resultOf, TINY } from '../certify/attempts';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { dealtRecord, storeRecords } from './screens-rounds';
import { Candidate, linkTo, QUICK } from './support/candidate';
import { readStore, writeStores } from './support/stored';
import { expect, test } from './support/test';

const SHORT = { seed: 'faults', shuffle: 'machine', extent: 'deal', players: '1' };

/** Each runs in the page. */
const FAULTS = {
  full(): void {
    const refuse = (): never => {
      throw new DOMException('', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = Storage.prototype.setItem = refuse;
  },
  unavailable(): void {
    const refuse = (): never => {
      throw new DOMException('', 'SecurityError');
    };
    IDBFactory.prototype.open = IDBDatabase.prototype.transaction = refuse;
    Storage.prototype.getItem = Storage.prototype.setItem = refuse;
  },
};

async function dealHalf(page: Page): Promise<{ table: RoundInPage; dealer: Dealer }> {
  const table = await RoundInPage.open(page, SHORT);
  const dealer = new Dealer(table, await Touch.on(page));
  await dealer.dealUntil(({ type }) => type === 'deliver-packet');
  return { table, dealer };
}

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`a round finished with storage ${name} gets into a backup`, async ({ page, browser, baseURL }) => {
    const { table, dealer } = await dealHalf(page);
    await page.evaluate(fault);
    await dealer.make(...table.dueTogether());
    await expect(page.locator(`[data-storage=${name}]`)).toContainText('Save a backup');
    await dealer.dealUntil();
    await table.expectScore(100);
    await page.getByRole('button', { name: 'Home' }).tap();
    await page.tap('[data-go=settings]');
    const [download] = await Promise.all([page.waitForEvent('download'), page.tap('[data-back-up]')]);
    await expect(page.locator('.device-outcome')).toContainText(name === 'full' ? 'Look for' : 'holds only');

    const empty = await browser.newPage({ baseURL, hasTouch: true });
    await empty.goto('./#/settings');
    await empty.setInputFiles('input[type=file]', await download.path());
    await empty.tap('[data-restore]');
    await expect(empty.locator('.device-outcome')).toContainText('1 round');
    await empty.getByRole('button', { name: 'Home' }).tap();
    await expect(empty.locator('.past-score')).toHaveText(['100']);
    await empty.close();
  });
}

test('a round is stored whole though the site’s data is cleared under it', async ({ page, context }) => {
  const { table, dealer } = await dealHalf(page);
  const session = await context.newCDPSession(page);
  const storageTypes = 'indexeddb,local_storage';
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes });
  await dealer.dealUntil();
  await table.expectScore(100);
  await expect.poll(() => readStore<RoundRecord>(page, 'rounds')).toMatchObject([{ finishedAt: expect.any(Number) }]);
});

test('an exam says when storage is full, and its result can still be saved as a file', async ({ page }) => {
  await page.goto(linkTo(TINY, { name: 'Ada', badge: '7' }));
  const candidate = await Candidate.at(page, TINY);
  await candidate.begin();
  await page.evaluate(FAULTS.full);
  await expect(page.locator('[data-not-saving]')).toBeVisible();
  await candidate.finish();
  await candidate.expectResult('passed', 100);
  expect(JSON.parse((await candidate.saveResult()).buffer.toString())).toMatchObject({ score: 100 });
});

test('with a corrupt record in every store, the rest still open', async ({ page }) => {
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await storeRecords(page, [dealtRecord('sound')]);
  const learner = await page.evaluate(() => localStorage.getItem('dragon-head.learner'));
  const attempt = attemptAt(TINY);
  const sat: AttemptRecord = {
    version: 1,
    ...{ id: attempt.id, attempt, result: resultOf(attempt) },
    ...{ begun: true, draft: null, seenAt: 0, holder: '' },
  };
  // These few fields put it in the indexes that the screens read.
  const corrupt = { id: 'corrupt', learner, game: 'pai-gow', startedAt: 1, begun: true };
  await writeStores(page, Object.fromEntries(STORE_NAMES.map((name) => [name, [corrupt]])));
  await writeStores(page, { sittings: [sat] });

  const open = async (path: string, ready: string): Promise<void> => {
    await page.goto(`./${QUICK}&screen=${path}#/${path}`);
    await expect(page.locator(ready).first(), path).toBeVisible();
  };
  await open('', '[data-round=sound]');
  for (const path of ['progress', 'drills', 'learners', 'houses/pai-gow', 'supervisor'])
    await open(path, 'main:not(.trouble) h1');
  await open('exams', '[data-damaged]');
  await page.tap('[data-sitting=passed] button');
  await expect(page.locator('[data-score]')).toHaveText('100');
  expect(errors).toEqual([]);
});
