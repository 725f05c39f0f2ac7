import type { Browser, Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { makePersonalCode } from '../../src/school/access/admission-routes';
import { saveExam } from '../../src/school/records/routes';
import { examOf } from '../certify/attempts';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import config from './playwright.config';
import { Candidate, QUICK } from './support/candidate';
import { axeFaults } from './support/screens';
import { expect, test } from './support/test';

const EXAM = examOf({ counts: { hands: 4 }, incidents: [], minutes: 10 });

// Under this name the school is on plain http, where no service worker can stand in for the network.
test.use({
  launchOptions: {
    ...config.use?.launchOptions,
    args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'],
  },
});

const place = newPlace();
let server: Awaited<ReturnType<typeof startSchool>>;
test.beforeAll(async () => void (server = await startSchool(place)));
test.afterAll(async () => {
  await server.stop();
  rmSync(place.folder, { recursive: true });
});

function at(path: string): string {
  return `http://classroom.test:${server.port}/${QUICK}#/${path}`;
}

async function joinAndOpenExam(browser: Browser, code: string): Promise<Page> {
  const page = await (await browser.newContext()).newPage();
  await page.goto(at(`join/${code}`));
  await page.tap('[data-do=enter-go]');
  await page.waitForURL(/my-school/);
  await page.locator('main .icon-button').first().tap();
  await page.tap('[data-school-next=exam] [data-up-next]');
  return page;
}

async function confirm(page: Page, action: string): Promise<void> {
  await page.tap(`[data-do=${action}]`);
  await page.tap('[data-confirm]');
}

test('an exam in a room goes on through a lost network, a reload and a swap', async ({ page, browser }) => {
  const school = await openPlace(place);
  const group = await school.group();
  const person = await school.person(group, '김민준 <b>', '007');
  await school.person(group, 'Ann Lee');
  const { cookies } = await school.account('supervisor', { groups: [group] });
  await school.close();
  const { call } = server.browser(cookies);
  const newCode = async () => (await call(makePersonalCode, { params: { person } })).code;
  await call(saveExam, { body: { exam: { ...EXAM } } });
  await page
    .context()
    .addCookies(
      Object.entries(cookies).map(([name, value]) => ({ name, value, domain: 'classroom.test', path: '/api' })),
    );

  await page.goto(at(`school/room/new/${EXAM.id}`));
  await page.tap('[data-do=open-sitting]');
  await expect(page.locator('[data-count=absent]')).toHaveText('2');
  const tablet = await joinAndOpenExam(browser, await newCode());
  await page.tap('[data-do=admit-all]');
  await tablet.locator('[data-waiting=admitted]').waitFor();
  expect(await axeFaults(tablet)).toEqual([]);
  // From the waiting screen on, the tablet must need no more of the app.
  await tablet.route('**/assets/**', (route) => route.abort());
  await confirm(page, 'start');

  const candidate = await Candidate.at(tablet, EXAM);
  await candidate.seed();
  await tablet.context().setOffline(true);
  await candidate.item();
  await tablet.locator('[data-offline]').waitFor();
  const second = await candidate.seed();
  await tablet.evaluate(() => (location.hash = '#/rules'));
  await expect(tablet.locator('.play[data-actions]')).toHaveAttribute('data-seed', second);
  await tablet.context().setOffline(false);
  await tablet.unrouteAll();
  await tablet.reload();
  expect(await candidate.seed()).toBe(second);
  await candidate.item();
  const third = await candidate.seed();
  await expect(page.locator('[data-table=room]')).toContainText('Item 3 of 4');

  const spare = await joinAndOpenExam(browser, await newCode());
  await spare.tap('[data-do=ask]');
  await confirm(page, 'swap');
  const again = await Candidate.at(spare, EXAM);
  await expect(spare.locator('.play[data-actions]')).toHaveAttribute('data-seed', third);
  await again.item();
  await again.item();
  await again.expectResult('passed', 100);
  await tablet.locator('[data-exam=elsewhere], [data-exam=passed]').waitFor();

  await page.locator('[data-step=end]').waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await page.tap('[data-go^="school/result/"]');
  await expect(page.locator('#room-record [data-gap=swapped]')).toBeVisible();
});
