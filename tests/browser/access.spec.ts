import type { Page } from '@playwright/test';
import { extractText } from 'unpdf';
import type { AttemptRecord } from '../../src/certify/attempt/attempt-record';
import { attemptAt, resultOf, TINY } from '../certify/attempts';
import { samplePath } from '../samples/files';
import { Candidate, linkTo, QUICK } from './support/candidate';
import { launchKillable } from './support/killable';
import { readStore, writeStores } from './support/stored';
import { PIN, Supervisor, upload } from './support/supervisor';
import { openGivePage } from './support/supervisor-data';
import { pickUpTablet, releasedStorage } from './support/tablet';
import { expect, test } from './support/test';

const ANN = { name: 'Ann Lee', badge: '012' };
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const DESK = '.supervisor';
const ASKS_PIN = '[data-pin=enter]';
const UNDER_WAY = '[data-exam=under-way]';

async function openTab(page: Page, path: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(`./${QUICK}#/${path}`);
  return tab;
}

async function unlockedTab(page: Page): Promise<Page> {
  const tab = await openTab(page, 'supervisor/results');
  await new Supervisor(tab).unlock();
  await tab.locator(DESK).waitFor();
  return tab;
}

async function start(page: Page): Promise<void> {
  await page.tap('[data-do=start]');
  await page.locator('[data-begin]').waitFor();
}

async function guessWrongly(page: Page, times: number): Promise<void> {
  for (let guess = 0; guess < times; guess++) {
    await new Supervisor(page).unlock('1111');
    await expect(page.getByRole('alert')).toHaveText('That is not the PIN.');
  }
}

async function secondsToWait(page: Page): Promise<number> {
  await expect(page.locator('[data-pin-wait]')).toBeVisible();
  return Number(await page.locator('[data-pin-wait]').getAttribute('data-pin-wait'));
}

async function askForReset(page: Page, name: string): Promise<void> {
  await page.tap('[data-pin-forgot]');
  await expect(page.locator('[name=pin]')).toHaveCount(0);
  await page.tap('[data-pin-lost]');
  await expect(page.locator('[data-pin=lost]')).toContainText('Its certificate will say so too');
  await page.fill('[name=who]', name);
  await page.tap('[data-pin-submit]');
  await expect(page.locator('[data-pin-due]')).toBeVisible();
}

test('a candidate who fails gets no further by Done, Forgot the PIN, Back or Settings', async ({ page }) => {
  await openGivePage(page, TINY, ANN);
  await start(page);
  const candidate = await Candidate.at(page, TINY);
  await candidate.begin();
  await candidate.item('misset');
  await candidate.finish();
  await page.tap('[data-exam=failed] [data-done]');
  await askForReset(page, 'Ann');
  await page.goBack();
  await expect(page.locator(ASKS_PIN)).toBeVisible();
  await page.goto(`./${QUICK}#/settings`);
  await expect(page.locator('[data-unlock]')).toBeVisible();
  await expect(page.locator('input[type=file]')).toHaveCount(0);

  await page.goto(`./${QUICK}#/supervisor`);
  await expect(page.locator('[data-pin-request]')).toContainText('Ann asked to reset the PIN');
  await new Supervisor(page).unlock();
  await expect(page.locator('[data-pin-reset]')).toContainText(/Ann asked .* The request was cancelled/);
});

test('the recovery code resets the PIN once, however it is typed', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  const { code } = supervisor;
  expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  const kept = JSON.stringify([await readStore(page, 'access'), await page.evaluate(() => ({ ...localStorage }))]);
  for (const secret of [code, code.replaceAll('-', '')]) expect(kept).not.toContain(secret);

  await page.reload();
  await page.tap('[data-pin-forgot]');
  await supervisor.giveCode(code.toLowerCase().replaceAll('-', ' '));
  await page.fill('[name=who]', 'Bo');
  await supervisor.choosePin('1357');
  await expect(page.locator('[data-pin-reset]')).toContainText('reset by Bo');

  await page.reload();
  await page.tap('[data-pin-forgot]');
  await supervisor.giveCode(code);
  await expect(page.getByRole('alert')).toHaveText('That is not the recovery code.');
  await supervisor.giveCode();
  await expect(page.locator('[data-pin=reset]')).toBeVisible();
});

test('with both lost, a changed date does not skip the wait, no record is lost, and sign-offs say so', async ({
  page,
}) => {
  await page.clock.install();
  const supervisor = await Supervisor.arrive(page);
  await supervisor.addPeople('Name\nAnn Lee');
  await page.reload();
  await askForReset(page, 'Bo');
  await page.clock.fastForward(20 * MINUTE);
  await expect(page.locator('[data-pin-due]')).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 2 * DAY);
  expect(await secondsToWait(page)).toBeGreaterThan(14 * 60);
  await page.clock.fastForward(10 * MINUTE);
  await page.clock.setSystemTime(Date.now() + 9 * DAY);
  await page.reload();
  await page.tap('[data-pin-forgot]');
  await page.tap('[data-pin-lost]');
  expect(await secondsToWait(page)).toBeGreaterThan(14 * 60);
  await page.clock.fastForward(15 * MINUTE);
  await supervisor.choosePin('1357');
  await expect(page.locator('[data-pin-reset]')).toContainText(/reset by Bo .* without the recovery code/);
  await expect(supervisor.rows('roster')).toHaveText([/Ann Lee/]);

  const owner = new Supervisor(page);
  const pass = resultOf({ ...attemptAt(TINY), candidate: ANN, startedAt: Date.now() });
  await owner.open('results');
  await owner.choose(upload('pass.json', JSON.stringify(pass)));
  await owner.open(`result/${pass.fingerprint}`);
  await owner.do('accept');
  await page.fill('[name=signer]', 'Bo Chen');
  await owner.do('submit-signer');
  await expect(page.locator('[data-after-reset]')).toBeVisible();
  const { text } = await extractText(new Uint8Array(await owner.download('pdf')));
  expect(text[0]).toMatch(/Certificate.*Signed after the PIN was reset with no recovery code/s);
});

test('wrong guesses are slowed, whatever the tab or the date', async ({ page }) => {
  await page.clock.install();
  const supervisor = await Supervisor.arrive(page);
  await page.reload();
  await guessWrongly(page, 2);
  await expect(page.locator('[data-pin-wait]')).toHaveCount(0);
  await guessWrongly(page, 1);
  expect(await secondsToWait(page)).toBeLessThanOrEqual(10);
  await page.clock.fastForward(10_000);
  const tab = await openTab(page, 'supervisor');
  await guessWrongly(page, 1);
  await expect.poll(() => secondsToWait(tab)).toBeGreaterThan(10);
  await page.clock.setSystemTime(Date.now() + DAY);
  await page.reload();
  expect(await secondsToWait(page)).toBeGreaterThan(10);
  await expect(page.locator('[data-pin-submit]')).toBeDisabled();
  await page.clock.fastForward(20_000);
  await supervisor.unlock();
  await expect(page.locator(DESK)).toBeVisible();
  await expect(tab.locator('[data-pin-wait]')).toHaveCount(0);
});

test('starting an exam locks every tab, and none takes it over unasked', async ({ page, context }) => {
  await openGivePage(page, TINY, ANN);
  const [desk, frozen, rules] = [await unlockedTab(page), await unlockedTab(page), await openTab(page, 'rules')];
  await rules.locator('main h1').waitFor();
  const session = await context.newCDPSession(frozen);
  await session.send('Page.setWebLifecycleState', { state: 'frozen' });
  await start(page);
  for (const tab of [desk, rules]) await expect(tab.locator(UNDER_WAY)).toBeVisible();
  const [{ holder }] = await readStore<AttemptRecord>(page, 'sittings');
  await desk.goto(`./${QUICK}#/supervisor/roster`);
  await expect(desk.locator(UNDER_WAY)).toBeVisible();
  expect(await readStore(page, 'sittings')).toMatchObject([{ holder }]);

  await rules.tap('[data-go-on]');
  await rules.getByRole('button', { name: 'Leave the exam' }).tap();
  await new Supervisor(rules).unlock();
  await expect(desk.locator(ASKS_PIN)).toBeVisible();
  await session.send('Page.setWebLifecycleState', { state: 'active' });
  await expect(frozen.locator(ASKS_PIN)).toBeVisible();
});

test('a tab that missed the news locks when it comes back', async ({ page }) => {
  await openGivePage(page, TINY, ANN);
  const rules = await page.context().newPage();
  await rules.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation(), true));
  await rules.goto(`./${QUICK}#/rules`);
  await rules.locator('main h1').waitFor();
  await start(page);
  await rules.evaluate(() => document.dispatchEvent(new Event('resume')));
  await expect(rules.locator(UNDER_WAY)).toBeVisible();
});

test('forms and screens left open in other tabs let no one in', async ({ page }) => {
  const [choosing, settings] = [await openTab(page, 'supervisor'), await openTab(page, 'settings')];
  await settings.locator('[data-back-up]').waitFor();
  await choosing.fill('[name=again]', '1111');
  await Supervisor.arrive(page);
  await expect(settings.locator('[data-unlock]')).toBeVisible();
  await new Supervisor(choosing).unlock('1111');
  await expect(choosing.locator(ASKS_PIN)).toBeVisible();

  await new Supervisor(choosing).unlock();
  await choosing.locator(DESK).waitFor();
  await page.getByRole('button', { name: 'Lock and leave' }).tap();
  await expect(choosing.locator(ASKS_PIN)).toBeVisible();
});

test('idle screens lock, also across a sleep, and come back to the same page', async ({ page }) => {
  await page.clock.install();
  const supervisor = await Supervisor.arrive(page);
  await page.clock.fastForward(4 * MINUTE);
  await supervisor.open('results');
  await page.clock.fastForward(4 * MINUTE);
  await expect(page.locator(DESK)).toBeVisible();
  await page.clock.fastForward(MINUTE);
  await expect(page.locator(ASKS_PIN)).toBeVisible();
  await supervisor.unlock();
  await expect(page.locator('h1')).toHaveText('Results');
  // This is all that a page hears as the browser puts it by for the Back button.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true })));
  await expect(page.locator(ASKS_PIN)).toBeVisible();

  await page.goto(`./${QUICK}#/settings`);
  await page.tap('[data-unlock]');
  await supervisor.unlock();
  await page.locator('[data-back-up]').waitFor();
  // In a sleep only the calendar moves.
  await page.clock.setSystemTime(Date.now() + 60 * MINUTE);
  await expect(page.locator('[data-unlock]')).toBeVisible();
});

test('the lock, the PIN and the wrong guesses outlast a killed browser', async () => {
  const profile = test.info().outputPath('profile');
  const leave = (page: Page) => page.getByRole('button', { name: 'Leave the exam' }).tap();
  const first = await launchKillable(profile);
  try {
    await openGivePage(first.page, TINY, ANN);
    await start(first.page);
    await leave(first.page);
    await guessWrongly(first.page, 3);
  } finally {
    await first.kill();
  }
  const { page, kill } = await launchKillable(profile);
  try {
    await page.goto(`./${QUICK}#/rules`);
    await expect(page.locator('[data-exam=cover]')).toContainText('Ann Lee');
    await leave(page);
    expect(await secondsToWait(page)).toBeGreaterThan(0);
  } finally {
    await kill();
  }
});

test('an attempt that fails to open keeps the tablet locked, unless it is gone', async ({ page }) => {
  await openGivePage(page, TINY, ANN);
  await start(page);
  await page.route('**/phaser-*.js', (route) => route.abort());
  await page.goto(`./${QUICK}&again#/rules`);
  await page.tap('[data-exam=not-opened] [data-reload]');
  await page.tap('[data-exam=not-opened] [data-unlock]');
  await new Supervisor(page).unlock();
  await expect(page).toHaveURL(/#\/supervisor$/);

  await writeStores(page, { access: [{ id: 'supervised-sitting', value: 'gone' }] });
  await page.reload();
  await page.locator('.trouble').getByRole('button', { name: 'Home' }).tap();
  await expect(page.locator('[data-start]')).toBeVisible();
});

test('a supervisor’s backup is not restored until a PIN is chosen', async ({ page }) => {
  const pick = () => page.setInputFiles('input[type=file]', samplePath('1', 'tablet.backup.json.gz'));
  await page.goto(`./${QUICK}#/settings`);
  await pick();
  await expect(page.locator('[data-pin-first]')).toBeVisible();
  await page.tap('[data-pin-cancel]');
  expect([await readStore(page, 'people'), await readStore(page, 'rounds')]).toEqual([[], []]);
  await pick();
  await new Supervisor(page).choosePin();
  await page.tap('[data-restore]');
  await expect(page.getByRole('status')).toContainText('2 learners, 5 rounds');
  await page.goto(`./${QUICK}#/supervisor`);
  await expect(page.locator(ASKS_PIN)).toBeVisible();
});

test('a class link says whose attempt is unfinished, and asks before going on', async ({ page }) => {
  const candidate = await Candidate.at(page, TINY);
  await page.goto(linkTo(TINY));
  await candidate.begin(ANN);
  const anns = await candidate.seed();
  await page.goto(linkTo(TINY));
  await expect(page.locator('[data-resume]')).toHaveText('Go on as Ann Lee');
  await candidate.begin({ name: 'Bo Chen', badge: '55' });
  expect(await candidate.seed()).not.toBe(anns);

  await page.goto(linkTo(TINY));
  await expect(page.locator('[data-resume]')).toHaveCount(2);
  await page.fill('[name=name]', 'lee, ann');
  await page.fill('[name=badge]', '12');
  await page.tap('[data-begin]');
  await page.tap('[data-exam=resume] [data-resume]');
  expect(await candidate.seed()).toBe(anns);
  expect(await readStore(page, 'sittings')).toHaveLength(2);

  await page.goto(linkTo(TINY, ANN));
  await expect(page.locator('[data-resume]')).toHaveText(['Go on as Ann Lee']);
  await expect(page.locator('[data-begin]')).toHaveCount(0);
});

test('the trainer opens though the database never answers', async ({ page }) => {
  await page.addInitScript(() => {
    IDBRequest.prototype.addEventListener = () => undefined;
  });
  await page.goto(`./${QUICK}#/settings`);
  await expect(page.locator('[data-setting=sound]')).toBeVisible();
});

test.describe(() => {
  test.use({ storageState: releasedStorage });

  test('a PIN from the first release opens the roster, which offers a code', async ({ page }) => {
    await pickUpTablet(page);
    await page.goto(`./${QUICK}#/supervisor`);
    const supervisor = new Supervisor(page);
    await page.locator(ASKS_PIN).waitFor();
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect(page.locator(ASKS_PIN)).toBeVisible();
    await supervisor.unlock(PIN);
    await expect(supervisor.rows('roster')).toHaveCount(5);
    await supervisor.do('make-code');
    const code = await page.locator('[data-recovery-code]').innerText();
    await supervisor.do('code-written');
    await expect(page.locator('[data-code-offer]')).toHaveCount(0);
    await page.reload();
    await page.tap('[data-pin-forgot]');
    await supervisor.giveCode(code);
    await expect(page.locator('[data-pin=reset]')).toBeVisible();
  });
});
