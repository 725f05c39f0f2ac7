import type { KeyObject } from 'node:crypto';
import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { RESULT_FORMAT } from '../certify/attempt/result';
import { InputError } from '../engine/input-error';
import { localDay } from '../formats/day';
import { decoderFor } from '../formats/decode';
import { parseJsonFile } from '../formats/json-file';
import { t } from '../i18n';
import { KB, MB } from '../school/api/route';
import { CERTIFICATE_FORMAT, type Certificate } from '../school/certificates/certificate';
import { sealIn } from '../school/certificates/pdf-seal';
import { parsePublicKey, SignatureError, verifyCertificate, verifyPdf } from '../server/certificates/signatures';
import { readBytes } from './input';
import type { JsonOption } from './options';
import { oneLine } from './output';
import './words/en/certificate';
import './words/en/certificate-errors';

const MAX_PDF_MEGABYTES = 32;
const MAX_PDF_BYTES = MAX_PDF_MEGABYTES * MB;

function isPdf(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === '%PDF';
}

function hasFormat(json: unknown, format: string): boolean {
  return v.is(v.object({ format: v.literal(format) }), json);
}

/** `given` is the key itself, or the path of a file that holds it. */
export async function readPublicKey(given: string): Promise<KeyObject> {
  let key = parsePublicKey(given);
  if (!key && existsSync(given)) {
    const bytes = await readBytes(given, KB);
    if (bytes.length <= KB) key = parsePublicKey(decoderFor(bytes)(bytes, false));
  }
  if (!key) throw new InputError('badKey');
  return key;
}

/** The JSON of a file that was given with no key. A certificate is refused, with what it needs. */
export async function readUnsigned(path: string): Promise<unknown> {
  const bytes = await readBytes(path, MAX_PDF_BYTES);
  if (isPdf(bytes) && sealIn(bytes)) throw new InputError('needsKey');
  const json = parseJsonFile(bytes);
  if (hasFormat(json, CERTIFICATE_FORMAT)) throw new InputError('needsKey');
  return json;
}

async function readCertificate(path: string, key: KeyObject): Promise<Certificate> {
  const bytes = await readBytes(path, MAX_PDF_BYTES);
  if (isPdf(bytes)) {
    if (bytes.length > MAX_PDF_BYTES) throw new InputError('tooLarge', { megabytes: MAX_PDF_MEGABYTES });
    return verifyPdf(bytes, key);
  }
  const json = parseJsonFile(bytes);
  if (hasFormat(json, RESULT_FORMAT)) throw new SignatureError('noSignature', { case: 'result' });
  return verifyCertificate(json, key);
}

/** Checks a PDF or a signed file, and gives what to print. `file` is its name, if it is one of several. */
export async function describeCertificate(
  path: string,
  file: string | undefined,
  { json }: JsonOption,
  key: KeyObject,
): Promise<string> {
  const certificate = await readCertificate(path, key);
  const expired = localDay(Date.now()) > certificate.validThrough;
  if (json) return JSON.stringify({ file, sound: true, expired, certificate });
  const { proctored, lessThan, ...facts } = certificate;
  const state = { ...(expired && { case: 'expired' }) };
  const lines = [
    t('cli.certificate.holds', state),
    ...(file === undefined ? [] : [t('cli.verify.file', { path: file })]),
    ...(facts.school ? [t('cli.certificate.school', facts)] : []),
    t('cli.verify.who', { ...facts, ...(facts.badge && { case: 'badge' }) }),
    t('cli.verify.exam', { ...facts, name: facts.exam }),
    ...(lessThan ? [t('cli.certificate.less', { case: lessThan })] : []),
    t('cli.certificate.score', { ...facts, ...(proctored && { case: 'proctored' }) }),
    t('cli.certificate.dates', { ...facts, ...state }),
    t('cli.certificate.signed', facts),
    t('cli.certificate.id', facts),
    t('cli.verify.fingerprint', { fingerprint: facts.result }),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
