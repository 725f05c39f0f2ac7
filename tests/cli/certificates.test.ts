import { PDFDocument } from '@cantoo/pdf-lib';
import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileTextOf, type Certificate } from '../../src/school/certificates/certificate';
import { digestOf, withSeal } from '../../src/school/certificates/pdf-seal';
import { publicKeyText, sealPdf, signCertificate } from '../../src/server/certificates/signatures';
import { attemptAt, resultOf, TINY } from '../certify/attempts';
import { expectRefused, outputOf, useCommand, type Result } from './command';

const { run, folder } = useCommand();
const { privateKey } = generateKeyPairSync('ed25519');
const KEY = publicKeyText(privateKey);
const certificate: Certificate = {
  ...{ id: 'ab'.repeat(16), school: 'Harbour School', name: '김민준\x1b[2J', badge: '007', result: 'cd'.repeat(32) },
  ...{
    game: 'pai-gow',
    exam: 'Audition',
    lessThan: null,
    house: 'Las Vegas',
    score: 97,
    passMark: 90,
    proctored: true,
  },
  ...{ passedOn: '2026-03-09', validThrough: '2126-03-09', signedBy: 'Maria Santos', signedOn: '2026-03-10' },
};
const signed = signCertificate(certificate, privateKey);
const file = fileTextOf(signed);

async function pdfSaying(text: string) {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(text);
  return pdf.save();
}
const plain = await pdfSaying('Ann');
const seal = sealPdf(signed, digestOf(plain), privateKey);
const pdf = Buffer.from(withSeal(plain, seal));

const verify = (input: string | Buffer, key = KEY, ...more: string[]) =>
  run(['verify', '-', '--key', key, ...more], input);

function expectFailed({ status, stdout, stderr }: Result, cause: string) {
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
}

test('a signed file and its PDF hold, and it says what was signed and what it cannot know', () => {
  const text = outputOf(verify(file));
  for (const words of ['holds', 'Harbour School', '김민준 [2J, badge 007', 'valid through 2126-03-09', 'withdrawn'])
    expect(text).toContain(words);
  expect(outputOf(verify(pdf))).toBe(text);
  expect(JSON.parse(outputOf(verify(pdf, KEY, '--json')))).toEqual({ sound: true, expired: false, certificate });
});

test('the key may be in a file, and another program may have saved the signed file again', () => {
  writeFileSync(join(folder, 'key.txt'), Buffer.from(`\ufeff${KEY}\r\n`, 'utf16le'));
  const reordered = JSON.stringify(Object.fromEntries(Object.entries(signed).reverse())).normalize('NFD');
  expect(outputOf(verify(`\ufeff${reordered}`, 'key.txt'))).toContain('holds');
});

test('an exam that covers less than a built-in one is said to, and that cannot be taken out', () => {
  expect(outputOf(verify(file))).not.toContain('covers less');
  for (const lessThan of ['audition', 'recertification'] as const) {
    const short = fileTextOf(signCertificate({ ...certificate, lessThan }, privateKey));
    expect(outputOf(verify(short))).toContain(`covers less than the built-in ${lessThan}`);
    expectFailed(verify(short.replace(`"${lessThan}"`, 'null')), 'changed');
  }
});

test('an expired certificate is said to be so', () => {
  const old = fileTextOf(signCertificate({ ...certificate, validThrough: '2026-04-09' }, privateKey));
  expect(outputOf(verify(old))).toContain('has expired');
});

test('another key, or any change, fails', async () => {
  const forger = generateKeyPairSync('ed25519').privateKey;
  const forged = signCertificate({ ...certificate, name: 'Eve' }, forger);
  expectFailed(verify(pdf, publicKeyText(forger)), 'not signed with this key');
  expectFailed(verify(fileTextOf(forged)), 'not signed with this key');
  expectFailed(verify(fileTextOf({ ...forged, key: KEY })), 'changed');
  expectFailed(verify(file.replace('2126', '2127')), 'changed');
  expectFailed(verify(JSON.stringify({ ...signed, honours: true })), 'changed');
  expectFailed(verify(Buffer.from(withSeal(await pdfSaying('Eve'), seal))), 'PDF was changed');
  expectFailed(verify(Buffer.concat([pdf, Buffer.from('\n1 0 obj')])), 'PDF was changed');
  expect(JSON.parse(verify(file.replace('97', '99'), KEY, '--json').stdout)).toMatchObject({
    ...{ sound: false, cause: 'certificateChanged' },
  });
});

test('a file with no signature fails', () => {
  for (const input of [Buffer.from(plain), JSON.stringify({ ...signed, signature: undefined })])
    expectFailed(verify(input), 'no signature');
  expectFailed(verify(JSON.stringify(resultOf(attemptAt(TINY)))), 'leave out --key');
});

test('bad input is refused, and a certificate with no key is told what it needs', () => {
  for (const key of ['', KEY.slice(0, -1), 'missing.txt']) expectRefused(verify(file, key), 'public key');
  expectRefused(verify('{"a":1}'), 'dragon-head/certificate');
  expectRefused(verify(file.slice(0, -20)), 'cut short');
  expectRefused(verify(file.replace('"version": 1', '"version": 2')), 'Update');
  for (const input of [file, pdf]) expectRefused(run(['verify', '-'], input), 'add --key');
});
