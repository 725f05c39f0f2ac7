import { rmSync } from 'node:fs';
import { placePerson, saveExam } from '../../src/school/records/routes';
import { attemptAt, resultOf, TINY } from '../certify/attempts';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import { upload } from './support/supervisor';
import { expect, test } from './support/test';

test('a supervisor signs under their own name, and sees a colleague’s change', async ({ page, context }) => {
  const where = newPlace();
  const place = await openPlace(where);
  const [day, night] = [await place.group('Day'), await place.group('Night')];
  const person = await place.person(day, '김민준', '007');
  const bo = await place.account('supervisor', { name: 'Bo Park', groups: [day, night] });
  const [admin, auditor] = [await place.account('administrator'), await place.account('auditor')];
  await place.close();
  const school = await startSchool(where);
  const signIn = ({ cookies }: typeof bo) =>
    context.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, url: school.url })));
  const colleague = school.browser(admin.cookies);
  try {
    await colleague.call(saveExam, { body: { exam: { ...TINY } } });
    await signIn(bo);
    await page.goto(`${school.url}/#/school/results`);
    await page
      .locator('input[type=file]')
      .setInputFiles(upload('result.json', JSON.stringify(resultOf(attemptAt(TINY)))));
    await page.getByRole('button', { name: 'Review and sign' }).tap();
    await page.getByRole('button', { name: 'Sign off as Bo Park' }).tap();
    await expect(page.locator('[data-signed]')).toContainText('Signed off by Bo Park');
    const resultUrl = page.url();

    await page.locator('[data-go="school/roster"]').tap();
    const placement = page.locator('[data-table=roster] [data-do=placement]');
    await placement.tap();
    await page.locator('dialog [name=group]').selectOption(night);
    await colleague.call(placePerson, { params: { person }, body: { group: day, language: 'ko', revision: 1 } });
    await expect(placement).toContainText('한국어');
    await page.locator('[data-do=save-placement]').tap();
    await expect(page.locator('dialog [data-refused]')).toContainText('by another supervisor');

    await signIn(auditor);
    await page.goto('about:blank');
    await page.goto(resultUrl);
    await expect(page.locator('[data-signed]')).toBeVisible();
    await expect(page.locator('[data-do=withdraw], [data-do=void], [data-do=redate]')).toHaveCount(0);

    await context.clearCookies();
    await expect(page.locator('input[name=password]')).toBeVisible();
  } finally {
    await page.close();
    await school.stop();
    rmSync(where.folder, { recursive: true });
  }
});
