import { Refusal } from '../../engine/refusal';
import { decoderFor } from '../../formats/decode';

/** What Excel on Windows saves as "CSV" in the West, in Central Europe, in Korea, in China, and in Macau. */
const LEGACY_ENCODINGS = ['windows-1252', 'windows-1250', 'euc-kr', 'gb18030', 'big5'] as const;
type LegacyEncoding = (typeof LEGACY_ENCODINGS)[number];

export interface Reading {
  readonly encoding: LegacyEncoding | 'unicode';
  readonly text: string;
}

const NOT_LATIN = /[^\0-\x7f\p{Script=Latin}’‘“”–—·°€£\u00a0]/u;
const NOT_CHINESE = /[^\0-\x7f\p{Script=Han}·，（）、\u3000]|[a-z]\p{Script=Han}|\p{Script=Han}[a-z]/iu;

/** Names in one script do not run into Latin letters, and Latin names have few accents in a row. */
const SIGNS_OF_ERROR: Readonly<Record<LegacyEncoding, readonly RegExp[]>> = {
  // A Polish Ł comes out as £.
  'windows-1252': [NOT_LATIN, /[^\0-\x7f\u00a0]{4}/, /£\p{L}/u],
  'windows-1250': [NOT_LATIN, /[^\0-\x7f\u00a0]{6}/],
  'euc-kr': [/[^\0-\x7f가-힣·\u3000]|[a-z][가-힣][a-z]/iu],
  gb18030: [NOT_CHINESE],
  big5: [NOT_CHINESE],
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
  const likely = possible.filter(
    ({ encoding, text }) => !SIGNS_OF_ERROR[encoding as LegacyEncoding].some((sign) => sign.test(text)),
  );
  // Nearly every Western list is also sound as a Central European one, and asking each time would be a nuisance.
  const western = likely.some(({ encoding }) => encoding === 'windows-1252');
  return likely.length > 0 ? likely.filter(({ encoding }) => !western || encoding !== 'windows-1250') : possible;
}
