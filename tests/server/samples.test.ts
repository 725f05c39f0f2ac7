import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verifyResult } from '../../src/certify/attempt/result';
import { signIn } from '../../src/school/access/account-routes';
import { certificateOfResult, checkCertificate } from '../../src/school/certificates/routes';
import { fetchPractice } from '../../src/school/practice/routes';
import { filedResult, recordLists } from '../../src/school/records/routes';
import { parsePublicKey, verifyCertificate } from '../../src/server/certificates/signatures';
import { checkBackup, restore } from '../../src/server/transfer/restore';
import { openTestSchool } from './test-school';

// These files hold the school's first tables and formats. The key in them was made for this sample.
const FOLDER = 'tests/samples/3/school';
const signed = JSON.parse(readFileSync(`${FOLDER}/certificate.json`, 'utf8'));

test('a certificate in version 1 still verifies', () => {
  expect(verifyCertificate(signed, parsePublicKey(signed.key)!)).toMatchObject({ name: 'Ann Lee', score: 100 });
});

test('a backup in version 1 still opens, with its password, result, certificate and practice', async () => {
  const { school, clock, browser, tablet } = await openTestSchool();
  clock.now = Date.parse('2027-01-02');
  await restore(school, await checkBackup(`${FOLDER}/school.backup.gz`));
  const { call } = browser();
  await call(signIn, { body: { username: 'bo', password: 'seven stacks of seven' } });

  const [{ id: person, name }] = (await call(recordLists)).people;
  const params = { result: signed.certificate.result };
  const { result, review } = await call(filedResult, { params });
  expect([name, review.signOff?.name]).toEqual(['Ann Lee', 'Bo Park']);
  expect(verifyResult(result, school.game('pai-gow')).result.score).toBe(100);
  expect((await call(certificateOfResult, { params })).signed).toEqual(signed);
  expect((await call(checkCertificate, { params: { certificate: signed.certificate.id } })).status).toBe('valid');
  const { records } = await (await tablet(person)).call(fetchPractice, { params: { person }, query: {} });
  expect(records.map(({ id }) => id)).toEqual(['round']);
});
