import type { Page } from '@playwright/test';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { examOf } from '../certify/attempts';
import { newPlace, startSchool } from '../server/school-process';
import config from './playwright.config';
import { Candidate, QUICK } from './support/candidate';
import { Learner } from './support/learner';
import { BUILT } from './support/site';
import { expect, test } from './support/test';

// A browser does not trust a name that leads to 127.0.0.1, so every device is on plain http.
test.use({
  launchOptions: {
    ...config.use?.launchOptions,
    args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'],
  },
});

const EXAM = examOf({ counts: { hands: 2 }, incidents: [], minutes: 10 });
const NAMES = ['Ann Lee', '김민준', '=1+1 <img src=x>'];

async function fill(page: Page, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields)) await page.fill(`[name=${name}]`, value);
}

async function download(page: Page, button: string) {
  const [saved] = await Promise.all([page.waitForEvent('download'), page.tap(button)]);
  return readFileSync(await saved.path(), 'utf8');
}

test('a school goes from its first start to a signed certificate, on plain http', async ({ browser }) => {
  const place = newPlace();
  const school = await startSchool(place);
  const origin = `http://classroom.test:${school.port}`;
  const at = (path: string) => `${origin}/${QUICK}#/${path}`;
  const errors: string[] = [];
  const devices: Page[] = [];
  const device = async (url: string) => {
    const page = await browser.newPage({ serviceWorkers: 'allow' });
    devices.push(page);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.text().startsWith('There is no text') && errors.push(message.text()));
    await page.goto(url);
    return page;
  };

  try {
    const administrator = await device(origin + school.setUpPath);
    expect(await administrator.evaluate(() => ['serviceWorker' in navigator, 'subtle' in crypto])).toEqual([
      false,
      false,
    ]);
    await fill(administrator, {
      'school-name': 'Riverside',
      name: 'Grace Ho',
      username: 'grace',
      'new-password': 'green felt table',
    });
    await administrator.tap('[data-do=submit]');
    const code = await administrator.innerText('[data-join-code]');
    const joinPage = administrator.url();

    await administrator.goto(at('school/staff'));
    await administrator.getByRole('button', { name: /Invite|Add/ }).tap();
    await fill(administrator, { name: 'Bo Park', username: 'bo' });
    await administrator.check('[name=group]');
    await administrator.locator('form .primary').tap();
    const supervisor = await device(await administrator.locator('[data-link]').inputValue());
    await fill(supervisor, { 'new-password': 'seven stacks of seven' });
    await supervisor.tap('[data-do=submit]');
    await supervisor.locator('.learn-nav').waitFor();
    await supervisor.goto(joinPage);

    // Two scan the QR code, and one types the code.
    const tablets = [await device(at(`join/${code}`)), await device(at(`join/${code}`)), await device(at('join'))];
    const [ann, minjun] = tablets;
    await fill(tablets[2], { code: code.toLowerCase() });
    await tablets[2].tap('[data-do=submit-code]');
    for (const [n, tablet] of tablets.entries()) {
      await fill(tablet, { name: NAMES[n] });
      await tablet.tap('[data-do=ask]');
    }
    const lastFile = JSON.parse(readFileSync(join(BUILT, 'app-files.json'), 'utf8')).at(-1);
    const hasEveryFile = ann.waitForEvent('requestfinished', {
      predicate: (request) => request.url().endsWith(lastFile),
      timeout: 120_000,
    });
    await expect(supervisor.locator('[data-request]')).toHaveCount(3);
    await supervisor.tap('[data-do=admit-all]');
    for (const tablet of tablets) await tablet.tap('[data-welcome] + .primary');

    await supervisor.tap('[data-go="school/homework"]');
    await supervisor.tap('[data-go="school/homework/new"]');
    for (const lesson of ['play', 'hands']) await supervisor.uncheck(`[name=lesson-${lesson}]`);
    await supervisor.check('[name=lesson-compare]');
    await supervisor.tap('[data-do=assign]');
    const done = supervisor.locator('tr', { has: supervisor.locator('[data-state]', { hasText: 'Done' }) });

    // Ann's network fails before she has opened any lesson.
    await ann.locator('[data-school-next=homework]').waitFor();
    await hasEveryFile;
    await ann.context().setOffline(true);
    for (const tablet of [ann, minjun]) {
      await tablet.tap('[data-school-next=homework] [data-up-next]');
      await (await Learner.at(tablet)).finishLesson('compare');
      await expect(tablet.locator('[data-homework-ended]')).toContainText('You have done all of your homework.');
    }
    await expect(done).toHaveText([/김민준/]);
    await ann.context().setOffline(false);
    await expect(done).toHaveCount(2);
    await expect(supervisor.locator('tr', { hasText: NAMES[2] })).toContainText('Not begun');

    const saving = { method: 'POST', body: JSON.stringify({ exam: EXAM }) };
    expect(await supervisor.evaluate(async (init) => (await fetch('/api/exams', init)).status, saving)).toBe(200);
    await supervisor.goto(at(`school/room/new/${EXAM.id}`));
    await supervisor.tap('[data-do=open-sitting]');
    for (const tablet of tablets) {
      await tablet.goto(at(''));
      await tablet.tap('[data-school-next=exam] [data-up-next]');
      await tablet.locator('[data-waiting=waiting]').waitFor();
    }
    await expect(supervisor.locator('[data-count=waiting]')).toHaveText('3');
    // It admits only those whose tablets have finished loading the exam.
    await expect(supervisor.locator('[data-do=admit-all]')).toContainText('(3)');
    await supervisor.tap('[data-do=admit-all]');
    await supervisor.tap('[data-do=start]');
    await supervisor.tap('[data-confirm]');
    for (const tablet of tablets) {
      const candidate = await Candidate.at(tablet, EXAM);
      await candidate.seed();
      if (tablet === ann) await ann.context().setOffline(true);
      await candidate.item();
      if (tablet === ann)
        await ann
          .locator('[data-offline]')
          .waitFor()
          .then(() => ann.context().setOffline(false));
      await candidate.item();
      await candidate.expectResult('passed', 100);
    }

    await supervisor.locator('tr', { hasText: 'Ann Lee' }).locator('[data-go^="school/result/"]').tap();
    await supervisor.getByRole('button', { name: 'Sign off as Bo Park' }).tap();
    const { certificate } = JSON.parse(await download(supervisor, '[data-do=signed-file]'));
    const employer = await device(at(`certificate/${certificate.id}`));
    await expect(employer.locator('.certificate-verdict h2')).toHaveText('Valid');
    await expect(employer.locator('[data-fact=name] dd')).toHaveText('Ann Lee');

    await administrator.goto(at('school/log'));
    await expect(administrator.locator('tr', { hasText: 'Signed off' })).toContainText(/Bo Park.*Ann Lee/);
    await administrator.goto(at('school/roster'));
    expect(await download(administrator, '[data-do=csv]')).toContain(`'=1+1 <img src=x>`);
    expect([errors, school.output.errors]).toEqual([[], '']);
  } finally {
    for (const page of devices) await page.close();
    await school.stop();
    rmSync(place.folder, { recursive: true });
  }
});
