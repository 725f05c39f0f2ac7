import type { Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import config from './playwright.config';
import { expect, test as base } from './support/test';

const place = newPlace();

const test = base.extend<{ school: Awaited<ReturnType<typeof startSchool>> }>({
  school: async ({ browserName: _ }, use) => {
    const school = await startSchool(place);
    await use(school);
    await school.stop();
    rmSync(place.folder, { recursive: true });
  },
  // A browser does not trust a name that leads to 127.0.0.1, so the tablet is on plain http.
  baseURL: ({ school }, use) => use(`http://classroom.test:${school.port}/`),
});

test.use({
  launchOptions: {
    ...config.use?.launchOptions,
    args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'],
  },
});

async function typeCode(tablet: Page, code: string) {
  await tablet.fill('[name=code]', code.toLowerCase());
  await tablet.tap('[data-do=submit-code]');
}

async function roundsByPerson() {
  const { db, close } = await openPlace(place);
  const rows = db
    .selectFrom('practice_records')
    .innerJoin('people', 'people.id', 'person_id')
    .where('kind', '=', 'round');
  return (await rows.select('name').execute().finally(close)).map(({ name }) => name);
}

test('two learners share a tablet, and each one’s practice stays their own', async ({
  page: tablet,
  browser,
  school,
}) => {
  const teacher = await browser.newPage({ hasTouch: true });
  await teacher.goto(school.url + school.setUpPath);
  const founder = { 'school-name': 'Lucky School', name: 'Grace Ho', username: 'grace', 'new-password': 'green felt' };
  for (const [name, value] of Object.entries(founder)) await teacher.fill(`[name=${name}]`, value);
  await teacher.tap('[data-do=submit]');
  await expect(teacher.locator('[data-only-here]')).toContainText('--lan');
  const classCode = await teacher.innerText('[data-join-code]');
  const ask = async (name: string) => {
    await typeCode(tablet, classCode);
    await tablet.fill('[name=name]', name);
    await tablet.tap('[data-do=ask]');
    await tablet.waitForSelector('[data-step=waiting]');
  };

  const table = await RoundInPage.open(tablet, { seed: 'join', shuffle: 'machine', extent: 'deal', players: '1' });
  await new Dealer(table, await Touch.on(tablet)).dealUntil();
  await table.expectScore(100);
  await tablet.goto('/#/school');
  await expect(tablet.locator('[data-in-clear]')).toBeVisible();
  await tablet.tap('[data-go=join]');
  await ask('Ann Lee');
  await tablet.reload();
  await teacher.tap('[data-do=admit-all]');

  // The school takes none of her practice before she hands the tablet on.
  await tablet.route('**/practice', (route) => route.abort());
  await tablet.tap('[data-do=enter-mine]');
  await expect(tablet.locator('[data-plain-http]')).toContainText('HTTPS');
  await expect(tablet.locator('[data-unsent]')).toContainText('not sent yet');
  await tablet.goto('/#/my-school');
  await tablet.tap('[data-do=signOut]');
  await tablet.tap('[data-confirm]');
  await ask('Bo Chen');
  await teacher.tap('[data-request="Bo Chen"] [data-do=admit]');
  await tablet.waitForSelector('[data-welcome]');
  await tablet.unrouteAll();

  await tablet.goto('/#/learners');
  await tablet.locator('.learner-pick', { hasText: 'Ann Lee' }).tap();
  await tablet.waitForSelector('[data-step=code]');
  expect(await roundsByPerson()).toEqual([]);
  await teacher.tap('[data-go^="school/group/"]');
  await teacher.getByRole('button', { name: 'Ann Lee' }).tap();
  await teacher.tap('[data-do=make-code]');
  await typeCode(tablet, await teacher.innerText('[data-join-code]'));
  await tablet.tap('[data-do=enter-go]');
  await expect.poll(roundsByPerson).toEqual(['Ann Lee']);

  await teacher.tap('[data-do=cut-off]');
  await teacher.tap('[data-confirm]');
  await tablet.waitForSelector('[data-signed-out]');
  await teacher.close();
});
