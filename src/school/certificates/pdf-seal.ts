import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { SignedCertificate } from './certificate';

// An attachment does not protect the pages around it, so the school also signs the bytes of the whole PDF. That seal is
// one comment line before the last `startxref`, where it moves nothing that the PDF points to.

const SEAL_START = '%dragon-head-seal ';
const NEW_LINE = 0x0a;

export interface Seal {
  readonly signed: SignedCertificate;
  /** Of `sealedTextOf`. */
  readonly signature: string;
}

export function digestOf(pdf: Uint8Array): string {
  return bytesToHex(sha256(pdf));
}

export function sealedTextOf(certificateId: string, digest: string): string {
  return `dragon-head/certificate-pdf 1 ${certificateId} ${digest}`;
}

function lastIndexOf(bytes: Uint8Array, text: string): number {
  const wanted = utf8ToBytes(text);
  return bytes.findLastIndex((first, at) => first === wanted[0] && wanted.every((byte, i) => bytes[at + i] === byte));
}

export function withSeal(pdf: Uint8Array, seal: Seal): Uint8Array {
  const at = lastIndexOf(pdf, 'startxref');
  const line = `${SEAL_START}${bytesToHex(utf8ToBytes(JSON.stringify(seal)))}\n`;
  return concatBytes(pdf.subarray(0, at), utf8ToBytes(line), pdf.subarray(at));
}

function parseSeal(hex: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(hexToBytes(hex)));
  } catch {
    return null;
  }
}

/** A PDF's seal, unchecked, and the digest of the rest. Undefined if it has none. A damaged seal is null. */
export function sealIn(pdf: Uint8Array): { readonly seal: unknown; readonly digest: string } | undefined {
  const start = lastIndexOf(pdf, SEAL_START);
  if (start < 0) return undefined;
  const end = pdf.indexOf(NEW_LINE, start) + 1 || pdf.length;
  return {
    seal: parseSeal(new TextDecoder().decode(pdf.subarray(start + SEAL_START.length, end - 1))),
    digest: digestOf(concatBytes(pdf.subarray(0, start), pdf.subarray(end))),
  };
}
