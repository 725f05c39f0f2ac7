import { rmSync } from 'node:fs';
import { localDay } from '../../src/formats/day';
import { LANGUAGES } from '../../src/i18n/languages';
import { certificateOfResult } from '../../src/school/certificates/routes';
import { assign, assignPlan } from '../../src/school/homework/routes';
import { sendPractice } from '../../src/school/practice/routes';
import { filedResult, importResult, saveExam, signOffResult } from '../../src/school/records/routes';
import { openSitting } from '../../src/school/room/routes';
import { resultFor } from '../server/certificates/passes';
import { aDollarOver, drillItem, roundRecord } from '../server/practice/records';
import { newPlace, openPlace, startSchool, type SchoolPlace } from '../server/school-process';
import { axeFaults, clippedText, drawn, rawKeys } from './support/screens';
import { expect, SHOTS, test } from './support/test';

/** A class with some practice, homework, a sitting and a certificate. Gives the address of each of the staff's pages. */
async function furnish(where: SchoolPlace, school: Awaited<ReturnType<typeof startSchool>>) {
  const place = await openPlace(where);
  const group = await place.group();
  const result = resultFor({ name: '김민준', badge: '007' }, Date.now());
  const person = await place.person(group, result.candidate.name, result.candidate.badge);
  await place.person(group, 'Nguyễn Thị Hương <b>Santos-Okonkwo</b>');
  const { cookies } = await place.account('administrator');
  const [{ call }, learner] = [school.browser(cookies), school.browser(await place.learnerCookies(person))];
  await place.close();

  const [at, params, id] = [Date.now(), { group }, result.fingerprint];
  const slips = ['a', 'b', 'c'].map((id) => drillItem({ id, at, skill: 'commission', slip: aDollarOver })!);
  await learner.call(sendPractice, { params: { person }, body: { records: [...slips, roundRecord({ id: 'r', at })] } });
  const tasks = [{ kind: 'lesson', lesson: 'compare' }] as const;
  await call(assign, { params, body: { game: 'pai-gow', tasks: [...tasks], due: localDay(at) } });
  const { ids } = await call(assignPlan, { params, body: { start: localDay(at) } });
  await call(saveExam, { body: { exam: { ...result.exam } } });
  await call(importResult, { params, body: { result } });
  const { revision } = (await call(filedResult, { params: { result: id } })).review;
  await call(signOffResult, { params: { result: id }, body: { revision } });
  const { signed } = await call(certificateOfResult, { params: { result: id } });
  const sitting = await call(openSitting, { params, body: { exam: result.exam.id } });
  const pages = [
    ...['class', `learner/${person}`, 'room-round', 'homework', 'homework/new', 'homework/plan', `homework/${ids[0]}`],
    ...['roster', `person/${person}`, `devices/${person}`, `person-data/${person}`, 'exams', `room/${sitting.id}`],
    ...['results', `result/${id}`, 'manage', 'groups', `group/${group}`, `join/${group}`, 'staff', 'staff/new'],
    ...['houses', 'expiring', 'move-in', 'log', 'account'],
  ];
  return { cookies, paths: [...pages.map((page) => `school/${page}`), `certificate/${signed.certificate.id}`, 'join'] };
}

for (const language of LANGUAGES) {
  test(`the school’s screens have no text clipped on a tablet or a phone, in ${language}`, async ({
    page,
    context,
  }) => {
    const where = newPlace();
    const school = await startSchool(where);
    try {
      const { cookies, paths } = await furnish(where, school);
      await context.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, url: school.url })));
      for (const [n, path] of paths.entries()) {
        // Loading each afresh shows a screen that leans on another's styles or words.
        await page.goto(`${school.url}/?lang=${language}&screen=${n}#/${path}`, { waitUntil: 'networkidle' });
        await page.locator('h1').waitFor();
        await expect(page.locator('.trouble, [data-refused]'), path).toHaveCount(0);
        expect.soft(await rawKeys(page), path).toEqual([]);
        if (language === 'en') expect.soft(await axeFaults(page, ['serious', 'critical']), path).toEqual([]);
        for (const [width, height] of [
          [1024, 768],
          [768, 1024],
          [390, 844],
        ]) {
          await page.setViewportSize({ width, height });
          await drawn(page);
          expect.soft(await clippedText(page), `${path} at ${width}`).toEqual([]);
          if (SHOTS) await page.screenshot({ path: `${SHOTS}/school-${language}-${width}-${n + 10}.png` });
        }
      }
    } finally {
      await page.close();
      await school.stop();
      rmSync(where.folder, { recursive: true });
    }
  });
}
