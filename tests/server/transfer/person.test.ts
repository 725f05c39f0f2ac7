import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { certificateOfResult } from '../../../src/school/certificates/routes';
import { erasePerson, exportPerson, personHoldings } from '../../../src/school/transfer/routes';
import { hashOf } from '../../../src/server/database/ids';
import { addPerson } from '../../../src/server/core/people';
import { keeperOf } from '../../../src/server/records/school-record-storage';
import { examinerOf, resultFor } from '../certificates/passes';
import { expectRefusal, openTestSchool } from '../test-school';
import { contentsOf } from './contents';

const ZELDA = { name: 'Zelda Quixote', badge: 'ZQ-4417' };
const TRACES = /zelda|quixote|quijote|zq-4417/i;

async function schoolWithZelda() {
  const at = await openTestSchool();
  const groupId = await at.group('Days');
  const supervisor = await at.staff('supervisor', { groups: [groupId] });
  const [zelda, bob] = [await at.learner(groupId, ZELDA.name, ZELDA.badge), await at.learner(groupId, 'Bob Ray')];
  const oldLine = await at.person(groupId, 'Z. Quijote');
  const { certify, sit, review } = examinerOf(at.school);
  await review(await sit(oldLine, ZELDA), { notes: 'Zelda was nervous.', was: '' });
  await keeperOf(at.db, at.clock.now).mergePerson(oldLine, zelda.id);
  await supervisor.call(certificateOfResult, { params: { result: await certify(zelda.id, ZELDA) } });
  await certify(bob.id, { name: 'Bob Ray', badge: '' });
  const codes = { code: 'secret-code', link: 'secret-link', expires_at: 1 };
  await at.db
    .insertInto('personal_codes')
    .values({ person_id: zelda.id, ...codes })
    .execute();
  return { ...at, groupId, supervisor, zelda, bob, params: { person: zelda.id } };
}

test('a learner exports all that is about them, with no secret and nothing of anyone else', async () => {
  const { zelda, bob, supervisor, params } = await schoolWithZelda();
  const file = await zelda.call(exportPerson, { params });
  expect(file).toMatchObject({ format: 'dragon-head/person', version: 1, person: { ...ZELDA, group: 'Days' } });
  const { people, result_files, certificates, sessions } = file.tables;
  expect([people, result_files, certificates, sessions].map(({ length }) => length)).toEqual([2, 2, 1, 1]);
  expect(result_files[0].result).toMatchObject({ format: 'dragon-head/result', candidate: ZELDA });
  const text = JSON.stringify(file);
  expect(text).toContain('Zelda was nervous.');
  for (const hidden of ['Bob', bob.id, 'secret-', ...Object.values(zelda.cookies).map(hashOf)])
    expect(text).not.toContain(hidden);

  expect(await supervisor.call(exportPerson, { params })).toEqual(file);
  expect((await supervisor.call(personHoldings, { params })).counts).toEqual({
    ...{ results: 2, certificates: 1, observed: 0, practice: 0, tablets: 1, merged: 1 },
  });
  await expectRefusal(bob.call(exportPerson, { params }), 403);
});

test('an erasure leaves their name in no table and no file, and ends their access', async () => {
  const { zelda, bob, supervisor, params, db, school, groupId } = await schoolWithZelda();
  // Enough other rows to split the pages that theirs are in, and a result of theirs that waits to be placed.
  await school.write(async (db) => {
    for (let i = 0; i < 600; i++) await addPerson(db, { name: `Dealer ${i}`, badge: `A${i}`, group: groupId }, 0);
  });
  const unplaced = resultFor({ ...ZELDA, badge: '' }, school.now());
  const twin = await addPerson(db, { ...ZELDA, badge: '1', group: groupId }, 0);
  expect(await keeperOf(db, school.now(), null, groupId).file(unplaced, { arrived: 'file' })).toBe('unplaced');
  await supervisor.call(erasePerson, { params: { person: twin } });
  const bobs = await bob.call(exportPerson, { params: { person: bob.id } });
  expect(await db.selectFrom('results').select('id').execute()).toHaveLength(4);

  await supervisor.call(erasePerson, { params });
  expect(JSON.stringify(await contentsOf(db))).not.toMatch(TRACES);
  for (const name of readdirSync(school.folder))
    expect(TRACES.test(readFileSync(join(school.folder, name), 'latin1')), name).toBe(false);
  await expectRefusal(zelda.call(exportPerson, { params }), 401);
  expect(await bob.call(exportPerson, { params: { person: bob.id } })).toEqual(bobs);
  expect(await db.selectFrom('audit_log').selectAll().where('about_person', '=', zelda.id).execute()).toMatchObject([
    { kind: 'personErased', actor_id: supervisor.id, about_group: groupId },
  ]);
  await expectRefusal(supervisor.call(erasePerson, { params }), 404);
});

test('no one erases their own records, and an account outlives its line on the roster', async () => {
  const { staff, supervisor, zelda, groupId, params, db } = await schoolWithZelda();
  const herself = await staff('supervisor', { groups: [groupId], person: zelda.id });
  await expectRefusal(herself.call(erasePerson, { params }), 403, 'ownRecord');
  await supervisor.call(erasePerson, { params });
  expect(await db.selectFrom('accounts').select('person_id').where('id', '=', herself.id).execute()).toEqual([
    { person_id: null },
  ]);
});
