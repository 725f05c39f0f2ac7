import { createPublicKey, verify } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../src/formats/day';
import { certificateOfResult, checkCertificate } from '../../../src/school/certificates/routes';
import { erasePerson } from '../../../src/school/transfer/routes';
import { publicKeyText } from '../../../src/server/certificates/signatures';
import { signingKeyOf } from '../../../src/server/certificates/signing-key';
import { keeperOf } from '../../../src/server/records/school-record-storage';
import { expectRefusal, openTestSchool } from '../test-school';
import { examinerOf } from './passes';

const ANN = { name: 'Ann <b>Lee</b> 李', badge: '007' };

async function certified() {
  const at = await openTestSchool();
  at.clock.now = Date.UTC(2027, 2, 9, 12);
  const group = await at.group();
  const person = await at.person(group, ANN.name, ANN.badge);
  const examiner = examinerOf(at.school);
  const result = await examiner.certify(person, ANN);
  const supervisor = () => at.staff('supervisor', { groups: [group] });
  const issue = async (id = result) =>
    (await (await supervisor()).call(certificateOfResult, { params: { result: id } })).signed;
  const check = (certificate: string) => at.browser().call(checkCertificate, { params: { certificate } });
  const signed = await issue();
  const status = async (id = signed.certificate.id) => (await check(id)).status;
  return { ...at, ...examiner, groupId: group, personId: person, result, supervisor, issue, check, signed, status };
}

test('a signed-off pass gets one certificate, which a stranger can check with the documented form', async () => {
  const { signed, issue, check, result, school } = await certified();
  expect(signed.certificate).toMatchObject({
    ...{ ...ANN, result, game: 'pai-gow', score: 100, proctored: true, signedBy: 'Maria Santos' },
    ...{ passedOn: '2027-03-09', validThrough: '2028-03-09', signedOn: '2027-03-09', lessThan: 'audition' },
  });
  expect(signed.certificate.id).toMatch(/^[\da-f]{32}$/);
  expect(await issue()).toEqual(signed);
  expect(await check(signed.certificate.id)).toEqual({
    ...{ status: 'valid', certificate: signed.certificate },
    ...{ failedSince: null, withdrawnOn: null, checkedOn: '2027-03-09', key: signed.key },
  });

  const { signature, ...rest } = signed;
  const text = JSON.stringify(rest, [...Object.keys(rest), ...Object.keys(rest.certificate)].sort());
  const x = publicKeyText(await signingKeyOf(school)).replace('ed25519-', '');
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  expect(verify(null, Buffer.from(text), key, Buffer.from(signature, 'base64url'))).toBe(true);
  await expectRefusal(check('0'.repeat(32)), 404, 'unknownCertificate');
  await expectRefusal(check(result), 404, 'unknownCertificate');
});

test('a pass that awaits its sign-off, and a failure that was signed, get none', async () => {
  const { sit, signOff, issue, personId } = await certified();
  await expectRefusal(issue(await sit(personId, ANN)), 404, 'noCertificate');
  await expectRefusal(issue(await signOff(await sit(personId, ANN, 'abandoned'))), 404, 'noCertificate');
});

test('it is valid through its last day, and a later failure is shown beside it', async () => {
  const { clock, status, sit, personId, check, signed } = await certified();
  clock.now += DAY_MS;
  await sit(personId, ANN, 'abandoned');
  clock.now = Date.UTC(2028, 2, 9, 12);
  expect(await check(signed.certificate.id)).toMatchObject({
    status: 'valid',
    failedSince: { ending: 'abandoned', satOn: '2027-03-10' },
  });
  clock.now += DAY_MS;
  expect(await status()).toBe('expired');
});

test('a withdrawn certificate stays withdrawn when its result is signed off again', async () => {
  const { review, signOff, result, status, issue } = await certified();
  await review(result, { event: 'voided', reason: 'A mistake' });
  expect(await status()).toBe('withdrawn');
  await review(result, { event: 'restored' });
  expect(await status()).toBe('valid');
  await review(result, { event: 'withdrawn', reason: 'Had help' });
  expect(await status()).toBe('withdrawn');
  await expectRefusal(issue(), 404, 'noCertificate');
  await signOff(result);
  expect([await status(), await status((await issue()).certificate.id)]).toEqual(['withdrawn', 'valid']);
});

test('withdrawing a later certificate withdraws the earlier one', async () => {
  const { clock, certify, review, personId, status } = await certified();
  clock.now += DAY_MS;
  const later = await certify(personId, ANN);
  expect(await status()).toBe('valid');
  await review(later, { event: 'withdrawn', reason: 'Had help' });
  expect(await status()).toBe('withdrawn');
});

test('the page gives the day of the decision that ended it, and not the reason', async () => {
  const { clock, certify, review, signOff, personId, result, check, signed } = await certified();
  const dayAfter = async (decision: () => Promise<unknown>) => {
    clock.now += DAY_MS;
    await decision();
    const checked = await check(signed.certificate.id);
    expect(JSON.stringify(checked)).not.toContain('Had help');
    return checked.withdrawnOn;
  };
  const withdrawn = { event: 'withdrawn', reason: 'Had help' } as const;
  expect(await dayAfter(() => review(result, { ...withdrawn, event: 'voided' }))).toBe('2027-03-10');
  expect(await dayAfter(() => review(result, { event: 'restored' }))).toBeNull();
  const later = await certify(personId, ANN);
  expect(await dayAfter(() => review(later, withdrawn))).toBe('2027-03-12');
  expect(await dayAfter(() => signOff(later))).toBeNull();
  expect(await dayAfter(() => review(result, withdrawn))).toBe('2027-03-14');
  expect(await dayAfter(() => signOff(result))).toBe('2027-03-14');
  expect(await dayAfter(() => review(result, withdrawn))).toBe('2027-03-14');
});

test('a new name leaves it valid as printed, but a new date or a separation withdraws it', async () => {
  const { school, person, groupId, personId, issue, check, signed, status, review, result } = await certified();
  const keeper = keeperOf(school.db, school.now());
  await keeper.changePerson(personId, ANN, { ...ANN, name: 'Ann Park' });
  expect(await check(signed.certificate.id)).toMatchObject({ status: 'valid', certificate: ANN });

  await keeper.mergePerson(personId, await person(groupId, 'Bob Ray'));
  const { id, name } = (await issue()).certificate;
  expect([name, await status(id)]).toEqual(['Bob Ray', 'valid']);
  await keeper.mergePerson(personId, null);
  expect([await status(id), await status()]).toEqual(['withdrawn', 'valid']);

  await review(result, { satOn: '2027-01-05' });
  expect(await status()).toBe('withdrawn');
});

test('an erased person’s certificate is withdrawn, and says nothing of them', async () => {
  const { supervisor, personId, check, signed } = await certified();
  await (await supervisor()).call(erasePerson, { params: { person: personId } });
  expect(await check(signed.certificate.id)).toMatchObject({ status: 'withdrawn', certificate: null });
});

test('every process has the same key, and only its owner can read the file', async () => {
  const { school, anotherProcess } = await openTestSchool();
  const other = (await anotherProcess()).school;
  // Two SQLite connections in one thread cannot wait for each other.
  const racers = school.kind === 'postgres' ? [school, other, school, other] : [school, school];
  const keys = [...(await Promise.all(racers.map(signingKeyOf))), await signingKeyOf(other)];
  expect(new Set(keys.map(publicKeyText)).size).toBe(1);
  if (school.kind === 'sqlite') expect(statSync(join(school.folder, 'signing-key.pem')).mode & 0o777).toBe(0o600);
});
