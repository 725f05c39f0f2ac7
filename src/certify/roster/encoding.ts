import { Refusal } from '../../engine/refusal';
import { decoderFor } from '../../records/decode';

/** What Excel on Windows saves as "CSV" in Western Europe and the Americas, in Korea, and in China. */
export const LEGACY_ENCODINGS = ['windows-1252', 'euc-kr', 'gb18030'] as const;
export type LegacyEncoding = (typeof LEGACY_ENCODINGS)[number];

export interface Reading {
  readonly encoding: LegacyEncoding | 'unicode';
  readonly text: string;
}

/** Names in one script do not run into Latin letters, and Western names have few accents in a row. */
const LOOKS_WRONG: Readonly<Record<LegacyEncoding, RegExp>> = {
  'windows-1252': /[^\0-\x7f\p{Script=Latin}’‘“”–—·°€£\u00a0]|[^\0-\x7f\u00a0]{4}/u,
  'euc-kr': /[^\0-\x7f가-힣·\u3000]|[a-z][가-힣][a-z]/iu,
  gb18030: /[^\0-\x7f\p{Script=Han}·，（）、\u3000]|[a-z]\p{Script=Han}|\p{Script=Han}[a-z]/iu,
};

function decodeAs(encoding: LegacyEncoding, bytes: Uint8Array): Reading[] {
  try {
    return [{ encoding, text: new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true }) }];
  } catch {
    return [];
  }
}

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, i) => bytes[i] === byte);
}

/** Every likely reading of a file. There is more than one when its bytes are sound in two encodings. */
export function readingsOf(bytes: Uint8Array): Reading[] {
  if (startsWith(bytes, [0x50, 0x4b, 3, 4]) || startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0]))
    throw new Refusal('workbook');
  try {
    return [{ encoding: 'unicode', text: decoderFor(bytes)(bytes, false) }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  const possible = LEGACY_ENCODINGS.flatMap((encoding) => decodeAs(encoding, bytes));
  const likely = possible.filter(({ encoding, text }) => !LOOKS_WRONG[encoding as LegacyEncoding].test(text));
  return likely.length > 0 ? likely : possible;
}
