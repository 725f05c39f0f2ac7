import { rmSync } from 'node:fs';
import { formatHouseFile } from '../../src/formats/house-file';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { makePersonalCode } from '../../src/school/access/admission-routes';
import { assign } from '../../src/school/homework/routes';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import { inspect } from './support/inspect';
import { Learner } from './support/learner';
import { expect, test } from './support/test';

const QUERY = '?renderer=canvas&animate=0';

test('homework in the school’s house is done with the school out of reach, and comes back', async ({
  page: tablet,
  browser,
}) => {
  const where = newPlace();
  const place = await openPlace(where);
  const group = await place.group();
  const person = await place.person(group, 'Ann Lee');
  const { cookies } = await place.account('supervisor', { groups: [group] });
  const { url, ...school } = await startSchool(where);
  const { call } = school.browser(cookies);
  const desk = await browser.newPage({ hasTouch: true });
  try {
    await desk.context().addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, url })));
    await desk.goto(`${url}/${QUERY}#/school/houses`);
    const buffer = Buffer.from(formatHouseFile({ ...DEFAULT_HOUSE, name: 'Harbour' }, houseRules));
    await desk.setInputFiles('input[type=file]', { name: 'house.json', mimeType: 'application/json', buffer });
    await expect(desk.locator('[name=source]')).toHaveValue('file');
    await desk.tap('[data-do=publish]');
    await expect(desk.locator('[data-table=houses]')).toContainText(/Harbour.*Morning class/);

    await desk.tap('[data-go="school/homework"]');
    await desk.tap('[data-go="school/homework/new"]');
    await desk.uncheck('[name=lesson-play]');
    await desk.check('[name=lesson-compare]');
    await desk.fill('[name=note]', 'Take your <b>time</b>');
    await desk.tap('[data-do=assign]');
    await expect(desk.locator('[data-state]')).toHaveText('Not begun');
    const due = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
    await call(assign, {
      params: { group },
      body: { game: 'pai-gow', tasks: [{ kind: 'drill', drill: 'results' }], due },
    });

    await tablet.goto(`${url}/${QUERY}`);
    await tablet.tap('[data-school-next=join] [data-up-next]');
    await tablet.fill('[name=code]', (await call(makePersonalCode, { params: { person } })).code);
    await tablet.tap('[data-do=submit-code]');
    await tablet.tap('[data-step=enter] .primary');
    await tablet.locator('[data-welcome]').waitFor();
    await tablet.goto(`${url}/${QUERY}`);
    await expect(tablet.locator('[data-school-next=homework]')).toContainText('Take your <b>time</b>');
    await expect(tablet.locator('[data-choice=house] :checked')).toHaveText('Harbour');

    // From here on the tablet has only what it kept, and its clock is years behind.
    await tablet.route('**/api/**', (route) => route.abort());
    await tablet.clock.setSystemTime('2020-01-01');
    await tablet.reload();
    await tablet.tap('[data-school-next=homework] [data-up-next]');
    const learner = await Learner.at(tablet);
    await learner.finishLesson('compare');
    await expect(tablet.locator('[data-homework-ended]')).toContainText('This homework is done. Next: Drill');
    await tablet.tap('[data-next-homework]');
    for (let item = 0; item < 10; item++) await learner.drillItem();
    await expect(tablet.locator('[data-homework-ended]')).toContainText('You have done all of your homework.');
    await tablet.getByRole('main').getByRole('button', { name: 'Home' }).tap();
    await expect(tablet.locator('.sync-kept')).toBeVisible();
    await expect(tablet.locator('[data-school-next]')).toHaveCount(0);

    await tablet.unroute('**/api/**');
    await tablet.tap('[data-go=homework]');
    await expect(tablet.locator('.sync-sent')).toBeVisible();
    await inspect(tablet, 'homework');
    await expect(desk.locator('[data-state]')).toHaveText('Done');
    await desk.tap('[data-go="school/homework"]');
    await expect(desk.locator('.homework-tally')).toHaveText(['1 of 1 done', '1 of 1 done']);
    await inspect(desk, 'homework-list');
  } finally {
    await desk.close();
    await school.stop();
    await place.close();
    rmSync(where.folder, { recursive: true });
  }
});
