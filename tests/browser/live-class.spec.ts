import { rmSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { sendPractice } from '../../src/school/practice/routes';
import { aDollarOver, drillItem, roundRecord } from '../server/practice/records';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import { axeFaults, drawn, rawKeys } from './support/screens';
import { writeStores } from './support/stored';
import { expect, test } from './support/test';

const QUERY = '?renderer=canvas&animate=0';

async function signIn(page: Page, url: string, cookies: Record<string, string>) {
  await page.context().addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, url })));
}

/** A tablet on which `person` has already joined. */
async function tabletOf(browser: Browser, url: string, person: string, cookies: Record<string, string>) {
  const page = await browser.newPage();
  await signIn(page, url, cookies);
  await page.goto(`${url}/${QUERY}`);
  await page.locator('[data-up-next]').waitFor();
  const learner = await page.evaluate(() => localStorage.getItem('dragon-head.learner'));
  const value = { version: 1, person, learner, name: 'Ann Lee', state: 'in' };
  await writeStores(page, { school: [{ id: `member/${person}`, value }] } as never);
  return page;
}

test('an instructor follows a slip to its replay, sets a drill, and deals a round to the room', async ({
  page,
  browser,
}) => {
  const where = newPlace();
  const place = await openPlace(where);
  const group = await place.group();
  const [ann, bo] = [await place.person(group, 'Ann Lee'), await place.person(group, 'Bo Park')];
  const school = await startSchool(where);
  const { call } = school.browser(await place.learnerCookies(bo));
  const tablet = await tabletOf(browser, school.url, ann, await place.learnerCookies(ann));
  try {
    const at = Date.now();
    const records = ['a', 'b', 'c'].map((id) =>
      drillItem({ id, at, game: 'sic-bo', skill: 'pay:small', slip: aDollarOver })!,
    );
    await call(sendPractice, { params: { person: bo }, body: { records } });
    await signIn(page, school.url, (await place.account('supervisor', { groups: [group] })).cookies);
    await page.goto(`${school.url}/${QUERY}#/school/class`);

    await test.step('a drill on a tablet is judged by the school, and shows in the class', async () => {
      await tablet.goto(`${school.url}/${QUERY}&lang=en#/drill/skill/read-stack`);
      await tablet.locator('.play').waitFor();
      // The keys are heard only once the screen has been drawn.
      await drawn(tablet);
      await tablet.keyboard.type('99999');
      await tablet.keyboard.press('Enter');
      await tablet.locator('[data-card=slip] .button.primary').click();
      await expect(page.locator(`[data-member="${ann}"]`)).toContainText('Drill:', { timeout: 15_000 });
      const judged = place.db
        .selectFrom('practice_work')
        .select('passed')
        .where('person_id', '=', ann)
        .where('judged', '=', 1);
      await expect.poll(() => judged.execute(), { timeout: 15_000 }).toEqual([{ passed: 0 }]);
    });

    await test.step('one tap sets a drill for the learner who is stuck', async () => {
      const stuck = page.locator('[data-table=stuck] tbody tr');
      await expect(stuck).toContainText(['Bo Park']);
      expect([...(await axeFaults(page)), ...(await rawKeys(page))]).toEqual([]);
      await stuck.locator('[data-do=assign-drill]').click();
      await expect(stuck).toContainText('Assigned');
      expect(await place.db.selectFrom('assignment_people').select('person_id').execute()).toEqual([{ person_id: bo }]);
    });

    await test.step('the projector opens at the slip, and hides the name', async () => {
      await page.locator('[data-table=stuck] [data-go^="school/slips"]').click();
      await page.locator('[data-go^="school/projector"]').first().click();
      await expect(page.locator('[data-slip=wrong-pay]')).toBeVisible();
      await expect(page.locator('body')).not.toContainText('Bo Park');
      await page.locator('[data-do=name]').click();
      await expect(page.locator('h1')).toContainText('Bo Park');
    });

    await test.step('a round for the room reaches a tablet, and its score comes back', async () => {
      await page.goto(`${school.url}/${QUERY}#/school/room-round`);
      await page.locator('[data-option=game-sic-bo]').click();
      await page.locator('[data-do=deal]').click();
      await tablet.locator('[data-open-room-round]').click({ timeout: 15_000 });
      const { seed } = await place.db.selectFrom('room_rounds').select('seed').executeTakeFirstOrThrow();
      await expect(tablet.locator('.play')).toHaveAttribute('data-seed', seed);
      const dealt = roundRecord({ id: 'r', at, game: 'sic-bo', seed });
      await call(sendPractice, { params: { person: bo }, body: { records: [dealt] } });
      await expect(page.locator('[data-table=scores] tbody tr')).toContainText(['Bo Park100', 'Not finished']);
    });
  } finally {
    await tablet.context().close();
    await school.stop();
    await place.close();
    rmSync(where.folder, { recursive: true });
  }
});
