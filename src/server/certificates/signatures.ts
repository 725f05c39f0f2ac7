import { createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import * as v from 'valibot';
import { InputError } from '../../engine/input-error';
import { checkDepth, checkFormat, validate } from '../../formats/json';
import {
  CERTIFICATE_FORMAT,
  CERTIFICATE_VERSION,
  certificateSchema,
  signedTextOf,
  type Certificate,
  type SignedCertificate,
} from '../../school/certificates/certificate';
import { sealedTextOf, sealIn, type Seal } from '../../school/certificates/pdf-seal';

/** Without it, one key in 64 would begin with a hyphen, and look like an option. */
const KEY_PREFIX = 'ed25519-';
const PUBLIC_KEY = new RegExp(`^${KEY_PREFIX}([\\w-]{43})$`);

/** A file that could be read, but that the school did not sign as it is. */
export class SignatureError extends InputError {}

/** The public half of a key, as one word. */
export function publicKeyText(key: KeyObject): string {
  return KEY_PREFIX + (key.export({ format: 'jwk' }).x ?? '');
}

export function parsePublicKey(text: string): KeyObject | undefined {
  const x = PUBLIC_KEY.exec(text.trim())?.[1];
  return x ? createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' }) : undefined;
}

function signatureOf(text: string, key: KeyObject): string {
  return sign(null, Buffer.from(text), key).toString('base64url');
}

function isSigned(text: string, signature: string, key: KeyObject): boolean {
  const bytes = Buffer.from(signature, 'base64url');
  // The decoder skips what it does not know, so several texts give the same bytes.
  return bytes.toString('base64url') === signature && verify(null, Buffer.from(text), key, bytes);
}

export function signCertificate(certificate: Certificate, key: KeyObject): SignedCertificate {
  const file = {
    format: CERTIFICATE_FORMAT,
    version: CERTIFICATE_VERSION,
    certificate,
    key: publicKeyText(key),
  } as const;
  return { ...file, signature: signatureOf(signedTextOf(file), key) };
}

export function sealPdf(signed: SignedCertificate, digest: string, key: KeyObject): Seal {
  return { signed, signature: signatureOf(sealedTextOf(signed.certificate.id, digest), key) };
}

/** The facts of a signed file. Throws `SignatureError` if it fails the check, and a plain `InputError` if it is not one. */
export function verifyCertificate(json: unknown, key: KeyObject): Certificate {
  checkFormat(json, CERTIFICATE_FORMAT, CERTIFICATE_VERSION);
  const { signature, key: stated } = json as Record<string, unknown>;
  if (typeof signature !== 'string' || !signature) throw new SignatureError('noSignature');
  if (!isSigned(signedTextOf(json as object), signature, key))
    throw new SignatureError(stated === publicKeyText(key) ? 'certificateChanged' : 'wrongKey');
  return validate(v.object({ certificate: certificateSchema }), json).certificate;
}

const sealSchema = v.object({ signed: v.object({ format: v.literal(CERTIFICATE_FORMAT) }), signature: v.string() });

export function verifyPdf(pdf: Uint8Array, key: KeyObject): Certificate {
  const found = sealIn(pdf);
  if (!found) throw new SignatureError('noSignature', { case: 'pdf' });
  const { seal, digest } = found;
  const changed = new SignatureError('certificateChanged', { case: 'pdf' });
  if (!v.is(sealSchema, seal)) throw changed;
  checkDepth(seal, 1);
  const certificate = verifyCertificate(seal.signed, key);
  if (!isSigned(sealedTextOf(certificate.id, digest), seal.signature, key)) throw changed;
  return certificate;
}
