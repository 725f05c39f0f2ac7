import { analyse } from 'chardet';
import { InputError } from '../../engine/input-error';
import { decoderFor } from '../../formats/decode';

/** What Excel on Windows saves as "CSV" in the West, Central Europe, Korea, China, Macau and Japan. */
const USUAL = ['windows-1252', 'windows-1250', 'euc-kr', 'gb18030', 'big5', 'shift_jis'] as const;
const RARE = [
  'euc-jp',
  'windows-1251',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1258',
  'macintosh',
] as const;

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', ...USUAL, ...RARE] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface Decoding {
  /** Null for UTF-8 and UTF-16, which need no guess. */
  readonly encoding: Encoding | null;
  readonly text: string;
  /** As chardet gives it, from 0 to 100. */
  readonly confidence: number;
}

/** chardet names the ISO encoding wherever a file does not use the letters that Windows added to it. */
const ALIASES: Readonly<Record<string, Encoding>> = {
  'iso-8859-2': 'windows-1250',
  gbk: 'gb18030',
  cp949: 'euc-kr',
  cp936: 'gb18030',
  cp950: 'big5',
  cp932: 'shift_jis',
  utf16le: 'utf-16le',
};
const SAMPLE_BYTES = 64 * 1024;

/** The encoding that a label such as `latin1` or `Shift_JIS` stands for, if it is one that we offer. */
export function encodingNamed(label: string): Encoding | undefined {
  try {
    const name = ALIASES[label.toLowerCase()] ?? new TextDecoder(label).encoding;
    return ENCODINGS.find((encoding) => encoding === (name === 'gbk' ? 'gb18030' : name));
  } catch {
    return undefined;
  }
}

/** The text, or undefined if the bytes are not valid in this encoding. */
export function decode(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses Š and Œ.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

function unicodeIn(bytes: Uint8Array): string | undefined {
  try {
    return decoderFor(bytes)(bytes, false);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * The encodings in which a file is valid, each with chardet's confidence. Its first choice is not enough: it often
 * misreads a short list of Polish, Korean or Chinese names, and rates few of the encodings at all.
 */
export function decodingsOf(bytes: Uint8Array): Decoding[] {
  const unicode = unicodeIn(bytes);
  if (unicode !== undefined) return [{ encoding: null, text: unicode, confidence: 100 }];
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  const rated = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  const likeliest = encodingNamed(rated[0]?.name ?? '');
  return [...USUAL, ...RARE.filter((encoding) => encoding === likeliest)].flatMap((encoding) => {
    const text = decode(bytes, encoding);
    const confidence = rated.find(({ name }) => encodingNamed(name) === encoding)?.confidence ?? 0;
    return text === undefined ? [] : [{ encoding, text, confidence }];
  });
}
