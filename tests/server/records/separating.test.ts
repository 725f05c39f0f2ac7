import { expect, test } from 'vitest';
import { mergePerson } from '../../../src/school/records/routes';
import { loadPerson } from '../../../src/server/records/stored-people';
import { expectRefusal, openTestSchool } from '../test-school';

test('a merged line is not separated once its badge has gone to someone else', async () => {
  const school = await openTestSchool();
  const [group, { call }] = [await school.group(), await school.staff('administrator')];
  const [ann, twin] = [await school.person(group, 'Ann Lee', '1'), await school.person(group, 'Annie', '2')];
  await call(mergePerson, { params: { person: twin }, body: { into: ann } });
  await school.person(group, 'Bo Kim', '2');
  await expectRefusal(call(mergePerson, { params: { person: twin }, body: { into: null } }), 400, 'badgeInUse');
  expect((await loadPerson(school.db, twin))?.id).toBe(ann);
});
