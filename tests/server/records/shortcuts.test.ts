import { expect, test } from 'vitest';
import { DAY_MS, localDay } from '../../../src/formats/day';
import { changeAccount, inviteAccount } from '../../../src/school/access/account-routes';
import { sealOfPdf } from '../../../src/school/certificates/routes';
import {
  addToRoster,
  filedResult,
  importResult,
  reviewResult,
  signOffResult,
} from '../../../src/school/records/routes';
import { movePeopleIn } from '../../../src/school/transfer/routes';
import { examinerOf, resultFor } from '../certificates/passes';
import { openRoom } from '../room/room';
import { expectRefusal, openTestSchool } from '../test-school';

// Ways round the rules that take several honest steps.

const ANN = { name: 'Ann Lee', badge: '' };

async function certified() {
  const at = await openTestSchool();
  const group = await at.group();
  const supervisor = await at.staff('supervisor', { groups: [group] });
  const result = await examinerOf(at.school).certify(await at.person(group), ANN);
  const logged = async (kind: string) =>
    (await at.db.selectFrom('audit_log').selectAll().where('kind', '=', kind).execute()).map((entry) => ({
      ...{ by: entry.actor_name, ...JSON.parse(entry.facts) },
    }));
  const names = async (of = group) =>
    (await at.db.selectFrom('people').select('name').where('group_id', '=', of).execute())
      .map(({ name }) => name)
      .sort();
  return { ...at, groupId: group, supervisor, params: { result }, logged, names };
}

test('an exam that the school dated cannot be renewed with a later date', async () => {
  const room = await openRoom();
  const ann = await room.begin();
  room.pass(ann.moves.at(-1)!.time);
  await ann.send(0, ann.moves, ann.moves.at(-1)!.time);
  const params = { result: (await room.resultOf(ann)).fingerprint };
  room.pass(400 * DAY_MS);
  const { call } = await room.test.staff('administrator');
  const body = { change: { satOn: localDay(room.test.clock.now) } };
  await expectRefusal(call(reviewResult, { params, body }), 400, 'dateFixed');
});

test('a corrected date is logged with both days, and a withdrawn certificate keeps its date', async () => {
  const { supervisor, params, clock, logged } = await certified();
  const change = (change: object) => supervisor.call(reviewResult, { params, body: { change } });
  const [from, to] = [localDay(clock.now), localDay(clock.now - 3 * DAY_MS)];
  await change({ satOn: to });
  expect(await logged('resultDated')).toMatchObject([{ from, to }]);
  await change({ event: 'withdrawn', reason: 'Paid short twice.' });
  await expectRefusal(change({ satOn: from }), 400, 'dateFixed');
});

test('a result cannot be signed off twice, and the log says who had a PDF sealed', async () => {
  const { supervisor, staff, params, logged } = await certified();
  const { revision } = (await supervisor.call(filedResult, { params })).review;
  await expectRefusal(supervisor.call(signOffResult, { params, body: { revision } }), 409, 'stale');
  const digest = 'a'.repeat(64);
  await (await staff('auditor')).call(sealOfPdf, { params, query: { digest } });
  expect(await logged('pdfSealed')).toMatchObject([{ by: 'The auditor', digest }]);
});

test('no one can import a result on to their own line, or unlink their own account from it', async () => {
  const { groupId: group, person: add, staff, clock, logged } = await certified();
  const person = await add(group, 'Sam Boss');
  const sam = await staff('administrator', { person });
  const result = resultFor({ name: 'Cy Other', badge: '' }, clock.now);
  await expectRefusal(sam.call(importResult, { params: { group }, body: { result, person } }), 403, 'ownRecord');
  await sam.call(importResult, { params: { group }, body: { result } });
  expect(await logged('resultImported')).toHaveLength(1);
  const body = { name: sam.name, username: 'sam', role: 'administrator', groups: [], disabled: false, revision: 1 };
  await expectRefusal(
    sam.call(changeAccount, { params: { account: sam.id }, body: { ...body, person: null } }),
    403,
    'ownLink',
  );
});

test('two lines of a tablet whose names have the same words are not moved in as one person', async () => {
  const { supervisor, groupId: group, person, db } = await certified();
  const known = await person(group, 'Li Wei');
  const people = ['Li Wei', 'Wei Li'].map((name) => ({ ids: [name], name, badge: '', namesake: true }));
  await supervisor.call(movePeopleIn, { params: { group }, body: { preview: false, people } });
  expect(await db.selectFrom('moved_people').selectAll().execute()).toEqual([
    { tablet_id: 'Li Wei', person_id: known },
  ]);
});

test('two groups may each have someone of the same name, and a name from a file is tidied', async () => {
  const { staff, group, names, clock } = await certified();
  const [{ call }, params] = [await staff('administrator'), { group: await group('Nights') }];
  for (let time = 0; time < 2; time++) await call(addToRoster, { params, body: { people: [ANN] } });
  await call(importResult, { params, body: { result: resultFor({ name: '\u202eBo\nChen', badge: '' }, clock.now) } });
  expect(await names(params.group)).toEqual(['Ann Lee', 'Bo Chen']);
});

test('half of a character is left out of a name, so both databases see the same name', async () => {
  const { call } = await (await openTestSchool()).staff('administrator');
  const body = { name: 'Bo', username: 'bo\ud83d', role: 'auditor', groups: [], person: null };
  await call(inviteAccount, { body });
  await expectRefusal(call(inviteAccount, { body: { ...body, username: 'bo' } }), 409);
});
