import type { Page } from '@playwright/test';
import { verifyResult, type Result } from '../../src/certify/attempt/result';
import type { Exam } from '../../src/certify/exam/exam';
import { examOf, meanExamOf, PAI_GOW } from '../certify/attempts';
import { wrongSetting } from '../certify/dealers/pai-gow';
import { Candidate, linkTo, QUICK } from './support/candidate';
import { openFromMore } from './support/home';
import { axeFaults } from './support/screens';
import { openGivePage, PIN } from './support/supervisor-data';
import { expect, test } from './support/test';

const WHO = { name: '김민준 <b>', badge: '007' };
const NONE = { hand: 0, machine: 0, banked: 0, hands: 0 };
const HANDS = examOf({ counts: { ...NONE, hands: 3 }, incidents: [], minutes: 5 });
const ROUND = examOf({ counts: { ...NONE, machine: 1, hands: 2 }, incidents: [] });
const HINTS =
  '[data-hint], [data-show-me], [data-open=rules], [data-live-score], [data-mark], .slip-card, [data-right]';
const MINUTE = 60_000;

async function begin(page: Page, exam: Exam): Promise<Candidate> {
  await page.clock.install();
  await page.goto(linkTo(exam, WHO));
  const candidate = await Candidate.at(page, exam);
  await candidate.begin();
  return candidate;
}

async function timeLeft(page: Page): Promise<number> {
  return Number(await page.locator('[data-time-left]').getAttribute('data-time-left'));
}

async function verified(candidate: Candidate): Promise<Result> {
  return verifyResult(JSON.parse((await candidate.saveResult()).buffer.toString()), PAI_GOW).result;
}

async function expectAccessible(page: Page): Promise<void> {
  await page.clock.runFor(100);
  expect(await axeFaults(page)).toEqual([]);
}

/** Waits until the browser has written all that the page has asked it to. */
async function saved(page: Page): Promise<void> {
  await page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('dragon-head');
        opening.onsuccess = () => {
          opening.result.transaction('sittings').objectStore('sittings').count().onsuccess = () => resolve();
          opening.result.close();
        };
      }),
  );
}

test('an exam is passed by link with no hint in the page, and its file holds', async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo(ROUND));
  await page.locator('[data-begin]').tap();
  await expect(page.locator('[name=name]:invalid')).toBeVisible();
  await expectAccessible(page);
  await page.locator('[data-open=rules]').first().tap();
  await expect(page.locator('.sheet .procedure')).toBeVisible();
  await page.keyboard.press('Escape');

  const candidate = await Candidate.at(page, ROUND);
  await candidate.begin(WHO);
  const { dealer, item } = await candidate.dealer();
  await dealer.dealUntil(({ type }) => type === 'set');
  await expect(page.locator(HINTS)).toHaveCount(0);
  await expect(page.locator('[data-coach]')).toHaveText('Deal the whole round from the machine, and settle it.');
  await dealer.dealUntil();
  await candidate.onward(item.seed);
  await candidate.finish();
  await candidate.expectResult('passed', 100);
  await expect(page.locator('main')).toContainText(`Unproctored exam · AuditionPassed${WHO.name}`);
  await expectAccessible(page);
  expect(await verified(candidate)).toMatchObject({
    candidate: WHO,
    sitting: 'link',
    ending: 'finished',
    passed: true,
  });

  await page.getByRole('button', { name: 'Home' }).tap();
  await openFromMore(page, 'exams');
  await page.locator('[data-sitting=passed] button').tap();
  await candidate.expectResult('passed', 100);
});

test('one critical mark fails an exam whose score would pass', async ({ page }) => {
  const critical = Object.entries(PAI_GOW.examiner.marks).filter(([, { severity }]) => severity === 'critical');
  const exam = meanExamOf({ ...HANDS.blueprint, passMark: 60, failOn: critical.map(([id]) => id) });
  const candidate = await begin(page, exam);
  const { dealer, table, item } = await candidate.dealer();
  await dealer.make(wrongSetting(table.state));
  await expect(page.locator('[data-put-right]')).toHaveText('The floor has put that right. Go on.');
  await expect(page.locator(HINTS)).toHaveCount(0);
  await candidate.onward(item.seed);
  await candidate.finish();
  await candidate.expectResult('failed', 66.6);
  await expect(page.locator('[data-failed-on]')).toBeVisible();
  await expect(page.locator('.mark.critical .mark-words .due')).toHaveCount(1);
  expect(await verified(candidate)).toMatchObject({ passed: false, score: 66.6 });
});

test('a reload in mid-round, and the link opened again, both resume the attempt', async ({ page }) => {
  const candidate = await begin(page, ROUND);
  const { dealer, table, item } = await candidate.dealer();
  await dealer.dealUntil(({ type }) => type === 'set');
  const [actions, left] = [await table.actions(), await timeLeft(page)];
  await page.reload();
  expect(await candidate.seed()).toBe(item.seed);
  expect(await table.actions()).toBe(actions);
  expect(await timeLeft(page)).toBeLessThanOrEqual(left + 1000);
  await page.goto('about:blank');
  await page.goto(linkTo(ROUND));
  await page.locator('[data-resume]').tap();
  expect(await candidate.seed()).toBe(item.seed);
  await dealer.dealUntil();
  await candidate.onward(item.seed);
  await candidate.finish();
  await candidate.expectResult('passed', 100);
});

test('a second tab takes the attempt over, and the first can neither fork nor rewind it', async ({ page, context }) => {
  const exam = meanExamOf(HANDS.blueprint);
  const first = await begin(page, exam);
  await first.item('misset');
  const seed = await first.seed();
  const tab = await context.newPage();
  await tab.goto(linkTo(exam, WHO));
  await tab.locator('[data-resume]').tap();
  const second = await Candidate.at(tab, exam);
  expect(await second.seed()).toBe(seed);
  await expect(page.locator('[data-exam=elsewhere]')).toBeVisible();
  await second.finish();
  await page.locator('[data-go-on]').tap();
  await first.expectResult('failed', 66.6);
});

test('on a shared tablet, one person’s link does not resume another’s attempt', async ({ page }) => {
  await (await begin(page, HANDS)).item();
  await page.goto('about:blank');
  await page.goto(linkTo(HANDS, { name: 'Ann Lee', badge: '12' }));
  await expect(page.locator('[data-exam=cover]')).toContainText('Ann Lee');
  await expect(page.locator('[data-sitting]')).toHaveCount(0);
});

test('leaving puts an abandoned result on record, and the next attempt has other cards', async ({ page }) => {
  const candidate = await begin(page, HANDS);
  const seed = await candidate.seed();
  await candidate.item();
  await page.getByRole('button', { name: 'Leave the exam' }).tap();
  await page.locator('[data-abandon]').tap();
  await candidate.expectResult('abandoned', 33.3);
  expect(await verified(candidate)).toMatchObject({ ending: 'abandoned', passed: false });
  await page.goto(linkTo(HANDS, WHO));
  await expect(page.locator('[data-sitting=abandoned]')).toHaveCount(1);
  await candidate.begin();
  expect((await candidate.seed()).split('/')[0]).not.toBe(seed.split('/')[0]);
});

test('staying away for too long abandons the attempt', async ({ page }) => {
  await (await begin(page, HANDS)).item();
  await page.goto('about:blank');
  await page.clock.setSystemTime(Date.now() + 45 * MINUTE);
  await page.goto(`./${QUICK}#/exams`);
  await expect(page.locator('[data-sitting=abandoned]')).toContainText('33.3');
});

test('changing the clock gains no time, and loses none', async ({ page }) => {
  const candidate = await begin(page, HANDS);
  await page.clock.fastForward(2 * MINUTE);
  for (const days of [-3, 3]) {
    await page.clock.setSystemTime(Date.now() + days * 24 * 60 * MINUTE);
    await page.clock.runFor(1100);
    await saved(page);
    await page.reload();
    await candidate.seed();
    expect(await timeLeft(page)).toBeLessThan(3 * MINUTE);
    expect(await timeLeft(page)).toBeGreaterThan(2 * MINUTE);
  }
});

test('time runs on in a hidden page, and the exam ends at the limit', async ({ page }) => {
  const candidate = await begin(page, HANDS);
  await candidate.item();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.clock.fastForward(9 * MINUTE);
  await candidate.expectResult('failed', 33.3);
  await expect(page.locator('[data-timed-out]')).toBeVisible();
  expect(await verified(candidate)).toMatchObject({ ending: 'timed-out', elapsed: 5 * MINUTE });
});

test('a supervised exam resumes from any address, and is left only with the PIN', async ({ page }) => {
  await openGivePage(page, HANDS, WHO);
  await page.locator('[data-do=start]').tap();
  const candidate = await Candidate.at(page, HANDS);
  await candidate.begin();
  await candidate.item();
  const seed = await candidate.seed();
  await saved(page);
  await page.goto(`./${QUICK}&seed=practice#/rules`);
  expect(await candidate.seed()).toBe(seed);
  await page.getByRole('button', { name: 'Leave the exam' }).tap();
  const enter = async (pin: string): Promise<void> => {
    await page.locator('[name=pin]').fill(pin);
    await page.locator('[data-pin-submit]').tap();
  };
  await enter('1111');
  await expect(page.locator('[data-abandon]')).toHaveCount(0);
  await enter(PIN);
  await page.locator('[data-abandon]').tap();
  await candidate.expectResult('abandoned', 33.3);
  await page.locator('[data-done]').tap();
  await enter(PIN);
  await expect(page.locator('main')).toContainText(/Abandoned/);
  await expect(page.locator('main')).toContainText(WHO.name);
});

test('a link that was cut short says so', async ({ page }) => {
  await page.goto(linkTo(HANDS).slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('This exam’s link has been cut short or changed.');
});
