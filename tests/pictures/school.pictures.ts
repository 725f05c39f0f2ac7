import { rmSync } from 'node:fs';
import { localDay } from '../../src/formats/day';
import { checkIn } from '../../src/school/briefing/briefing';
import { assignPlan } from '../../src/school/homework/routes';
import { sendPractice } from '../../src/school/practice/routes';
import { aDollarOver, drillItem, roundRecord } from '../server/practice/records';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import { photograph, test } from './studio';

/** What each learner has open, and how many times in a row they have got the commission wrong. */
const CLASS = [
  { name: 'Ann Lee', activity: 'lesson/two-pair', slips: 0 },
  { name: 'Bo Chen', activity: 'drill/commission', slips: 3 },
  { name: 'Cara Diaz', activity: 'drill/commission', slips: 1 },
  { name: 'José García', activity: 'round/a', slips: 0 },
  { name: 'Mei Wong', activity: 'lesson/joker', slips: 1 },
  { name: 'Zoe Kim', activity: null, slips: 0 },
];

test('class', async ({ page, context }) => {
  const where = newPlace();
  const place = await openPlace(where);
  const school = await startSchool(where);
  try {
    const group = await place.group();
    // The school keeps its own clock, so the picture shows no date.
    const at = Date.now();
    for (const [i, { name, activity, slips }] of CLASS.entries()) {
      const params = { person: await place.person(group, name) };
      const { call } = school.browser(await place.learnerCookies(params.person));
      const missed = Array.from({ length: slips }, (_, n) =>
        drillItem({ id: `slip-${i}-${n}`, at, skill: 'commission', slip: aDollarOver }),
      );
      const round = roundRecord({ id: `round-${i}`, at: at - 60_000 });
      await call(sendPractice, { params, body: { records: [round, ...missed] } });
      await call(checkIn, { params, body: { activity } });
    }
    const { cookies } = await place.account('supervisor', { groups: [group], name: 'Maria Santos' });
    await school.browser(cookies).call(assignPlan, { params: { group }, body: { start: localDay(at) } });
    await context.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, url: school.url })));
    await page.goto(`${school.url}/#/school/class`);
    await page.locator('[data-table=stuck] tbody tr').waitFor();
    await photograph(page, 'class');
  } finally {
    await page.close();
    await school.stop();
    await place.close();
    rmSync(where.folder, { recursive: true });
  }
});
