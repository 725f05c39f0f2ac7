import type { Page } from '@playwright/test';
import { formatCard } from '../../src/games/pai-gow/rules/cards';
import type { RoundRecord } from '../../src/storage/rounds/round-record';
import { TINY } from '../certify/attempts';
import { wrongSetting } from '../certify/dealers/pai-gow';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { Candidate, linkTo, QUICK } from './support/candidate';
import { Learner } from './support/learner';
import { openSite } from './support/site';
import { readStore } from './support/stored';
import { expect, test } from './support/test';

const SHORT = { seed: 'faults', shuffle: 'machine', extent: 'deal', players: '1' };
const WHO = { name: 'Ada', badge: '7' };

async function openAgain(page: Page): Promise<Page> {
  const next = await page.context().newPage();
  await next.goto(page.url());
  return next;
}

/** Ends the page's process, so that no handler of its own runs, and opens its address in a new page. */
async function kill(page: Page): Promise<Page> {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  // A dead page cannot answer.
  session.send('Page.crash').catch(() => undefined);
  await crashed;
  const next = await openAgain(page);
  await page.close();
  return next;
}

/** From now on the page hears no answer from the database, like one that goes before the answer comes. */
function deafen(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const { prototype } of [IDBRequest, IDBTransaction]) prototype.addEventListener = () => undefined;
  });
}

async function join(page: Page, { state }: RoundInPage): Promise<{ table: RoundInPage; dealer: Dealer }> {
  await page.bringToFront();
  const table = RoundInPage.join(page, state);
  await table.ready();
  return { table, dealer: new Dealer(table, await Touch.on(page)) };
}

test('a page killed after every action of a round loses none', async ({ page }) => {
  test.slow();
  let { table, dealer } = await join(page, await RoundInPage.open(page, SHORT));
  for (let run = table.dueTogether(); ; run = table.dueTogether()) {
    const before = await table.actions();
    await dealer.make(...run);
    if (table.state.complete) break;
    await expect.poll(() => table.actions()).toBeGreaterThan(before);
    const made = await table.actions();
    ({ table, dealer } = await join(await kill(table.page), table));
    expect(await table.actions()).toBeGreaterThanOrEqual(made);
  }
  await table.expectScore(100);
  await RoundInPage.join(await kill(table.page), table.state).expectScore(100);
});

test('a page killed after every touch of an exam loses none', async ({ page: first }) => {
  test.slow();
  let page = first;
  const killOnceStored = async (): Promise<void> => {
    await readStore(page, 'sittings');
    page = await kill(page);
  };
  await page.goto(linkTo(TINY, WHO));
  await (await Candidate.at(page, TINY)).begin();
  for (let item = 0; item < 2; item++) {
    const { table, item: paper } = await (await Candidate.at(page, TINY)).dealer();
    const [move] = table.dueTogether();
    if (move?.type !== 'set') throw new Error('The setting should be due.');
    for (const id of [...move.low.map((card) => `card-${formatCard(card)}`), 'set']) {
      await (await join(page, table)).dealer.tap(id);
      await killOnceStored();
    }
    await (await Candidate.at(page, TINY)).onward(paper.seed);
  }
  await (await Candidate.at(page, TINY)).expectResult('passed', 100);
  await killOnceStored();
  await (await Candidate.at(page, TINY)).expectResult('passed', 100);
});

test('a reload straight after a drill’s answer keeps it', async ({ page }) => {
  await page.goto(`./${QUICK}#/drill/skill/rule:five-aces`);
  await page.locator('.play[data-actions]').waitFor();
  await deafen(page);
  await (await Learner.at(page)).drillItem('misset');
  await page.locator('[data-card=slip]').waitFor();
  await page.reload();
  await page.goto(`./${QUICK}#/progress`);
  await expect(page.locator('[data-weak="rule:five-aces"]')).toBeVisible();
});

test('a reload straight after a slip in an exam does not undo it', async ({ page }) => {
  await page.goto(linkTo(TINY, WHO));
  const candidate = await Candidate.at(page, TINY);
  await candidate.begin();
  await candidate.item();
  const { dealer, table } = await candidate.dealer();
  await deafen(page);
  await dealer.make(wrongSetting(table.state));
  await page.locator('.play:not([data-actions="0"])').waitFor();
  await page.reload();
  // With no slip, the result would come next.
  await expect(page.locator('[data-card=next]')).toContainText('Second look');
});

test('a round goes with the tab that opened it last, and the other says so', async ({ page }) => {
  test.slow();
  const here = await join(page, await RoundInPage.open(page, SHORT));
  await here.dealer.dealUntil(({ type }) => type === 'deliver-packet');
  const there = await join(await openAgain(page), here.table);
  await expect(page.locator('[data-elsewhere]')).toContainText('gone on in another tab');
  await there.dealer.dealUntil(() => there.table.state.delivered === 3);

  await page.tap('[data-go-on]');
  const back = await join(page, there.table);
  await expect(there.table.page.locator('[data-elsewhere]')).toBeVisible();
  await back.dealer.dealUntil();
  await back.table.expectScore(100);
});

test('a tab that slept through the news cannot overwrite a round finished in another', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set: () => null }));
  const here = await join(page, await RoundInPage.open(page, SHORT));
  await here.dealer.dealUntil(({ type }) => type === 'deliver-packet');
  const there = await join(await openAgain(page), here.table);
  await there.dealer.dealUntil();
  await there.table.expectScore(100);

  await here.dealer.make(...here.table.dueTogether());
  await expect(page.locator('[data-elsewhere]')).toBeVisible();
  expect(await readStore<RoundRecord>(page, 'rounds')).toMatchObject([{ finishedAt: expect.any(Number) }]);
});

test('an exam goes with the tab that opened it last, and has one result', async ({ page }) => {
  await page.goto(linkTo(TINY, WHO));
  const here = await Candidate.at(page, TINY);
  await here.begin();
  await here.item();
  const there = await Candidate.at(await openAgain(page), TINY);
  await expect(page.locator('[data-exam=elsewhere]')).toBeVisible();
  await there.finish();
  await there.expectResult('passed', 100);
  await page.tap('[data-go-on]');
  await here.expectResult('passed', 100);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('an update in mid-exam changes nothing, even across a reload', async ({ page }, info) => {
    const site = await openSite(info.outputPath('site'));
    try {
      await page.goto(site.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.goto(new URL(linkTo(TINY, WHO), site.url).href);
      const candidate = await Candidate.at(page, TINY);
      await candidate.begin();
      await candidate.item();

      site.release();
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect
        .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
        .toBe(true);
      await expect(page.locator('[data-update]')).toHaveCount(0);
      await page.reload();
      await candidate.finish();
      await candidate.expectResult('passed', 100);
      expect(JSON.parse((await candidate.saveResult()).buffer.toString())).toMatchObject({ score: 100 });
    } finally {
      site.close();
    }
  });
});
