import { expect, test } from 'vitest';
import { leaveTablet, staffSession } from '../../src/school/api/session';
import { checkIn } from '../../src/school/briefing/briefing';
import { expectRefusal, openTestSchool } from './test-school';

test('a supervisor is told of their own groups only, and their session ends after 12 hours', async () => {
  const { group, staff, clock } = await openTestSchool();
  const [own] = [await group('Days'), await group('Nights')];
  const [supervisor, auditor] = [await staff('supervisor', { groups: [own] }), await staff('auditor')];
  expect((await supervisor.call(staffSession)).groups).toEqual([{ id: own, name: 'Days', language: 'en' }]);
  expect((await auditor.call(staffSession)).groups.map(({ name }) => name)).toEqual(['Days', 'Nights']);
  clock.now += 12 * 3_600_000;
  await expectRefusal(supervisor.call(staffSession), 401, 'signedOut');
});

test('a tablet checks in until its learner leaves, and a copy of its cookie is then useless in any process', async () => {
  const { group, learner, db, clock, anotherProcess } = await openTestSchool();
  const ann = await learner(await group('Days'), `Ann '); drop table people; --`, '007');
  const copy = (await anotherProcess()).browser({ ...ann.cookies });
  const input = { params: { person: ann.id }, body: { activity: 'lesson/shuffle' } };
  expect(await copy.call(checkIn, input)).toMatchObject({
    person: { name: `Ann '); drop table people; --`, badge: '007', language: 'en' },
    group: { name: 'Days' },
  });
  expect(await db.selectFrom('sessions').select(['activity', 'seen_at']).execute()).toEqual([
    { activity: 'lesson/shuffle', seen_at: clock.now },
  ]);
  await expectRefusal(ann.call(checkIn, { ...input, body: { activity: 'a\0b' } }), 400, 'nulInText');
  await ann.call(leaveTablet, input);
  await expectRefusal(copy.call(checkIn, input), 401, 'signedOut');
});
