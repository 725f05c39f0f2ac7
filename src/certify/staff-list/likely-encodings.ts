import { InputError } from '../../engine/input-error';
import { shareOf } from './cells';
import { decode, decodingsOf, type Decoding, type Encoding } from './encoding';
import { nameIn } from './entries';
import { headingOf } from './headings';
import { MAX_ROSTER_BYTES, MAX_ROSTER_MEGABYTES } from './rows';
import { sheetOfText, type Worksheet } from './sheet';

/** A long Latin word is never all accents. */
const LATIN = /^(?=.*[a-zA-Z]|\p{Lu}\p{Ll}{0,3}$|.$)\p{Script=Latin}+$/u;
const CHINESE = /^\p{Script=Han}+$/u;
const JAPANESE = /^[\p{Script=Han}ぁ-ヿ]+$/u;
const SCRIPTS: Readonly<Partial<Record<Encoding, RegExp>>> = {
  'euc-kr': /^[가-힣]+$/,
  gb18030: CHINESE,
  big5: CHINESE,
  shift_jis: JAPANESE,
  'euc-jp': JAPANESE,
  'windows-1251': /^\p{Script=Cyrillic}+$/u,
  'windows-1255': /^\p{Script=Hebrew}+$/u,
  'windows-1256': /^\p{Script=Arabic}+$/u,
};
const BETWEEN_WORDS = /[^a-zA-Z\P{ASCII}]|[’‘“”–—·（）、，]/u;
const CAPITAL_INSIDE = /\p{Ll}(?=\p{Lu})\P{ASCII}/u;

/** The wrong encoding puts signs among the letters of a name, or mixes scripts within a word. */
function isPlausibleName(name: string, encoding: Encoding | null): boolean {
  const script = (encoding && SCRIPTS[encoding]) ?? LATIN;
  const words = name.split(BETWEEN_WORDS).filter((word) => /\P{ASCII}/u.test(word));
  return words.every((word) => script.test(word) && !CAPITAL_INSIDE.test(word));
}

/** Under this, chardet's confidence in a list of names is little better than chance. */
const TRUSTED = 70;

interface Reading {
  readonly sheet: Worksheet;
  readonly names: readonly string[];
  readonly plausibility: number;
  readonly confidence: number;
}

function readingOf({ encoding, confidence }: Decoding, sheet: Worksheet): Reading {
  const names = sheet.rows.map(({ cells }) => nameIn(cells, sheet.columns)).filter((name) => /\P{ASCII}/u.test(name));
  // Garbled letters can spell a heading by chance.
  const headings = sheet.warnings.includes('names') ? [] : (sheet.header ?? []);
  const understood = headings.filter((cell) => headingOf(cell).role !== 'unknown').length;
  const plausibility =
    understood + (names.length === 0 ? 1 : shareOf(names, (name) => isPlausibleName(name, encoding)));
  return { sheet, names, plausibility, confidence: confidence >= TRUSTED ? confidence : 0 };
}

/** Of the encodings that fit a file's bytes, keeps those under which its headings and names read best. */
function likelyReadings(bytes: Uint8Array): Worksheet[] {
  const readings = decodingsOf(bytes).map((each) => readingOf(each, sheetOfText(each.text, each.encoding)));
  if (readings.length === 0) throw new InputError('notList');
  const best = Math.max(...readings.map(({ plausibility }) => plausibility));
  const likely = readings
    .filter(({ plausibility }) => plausibility === best)
    .sort((a, b) => b.confidence - a.confidence);
  const distinct = likely.filter(
    ({ names }, i) => likely.findIndex((each) => each.names.join() === names.join()) === i,
  );
  return distinct.map(({ sheet }) => sheet);
}

/**
 * A text file in each likely encoding, the likeliest first. If there are several, the user should be asked to choose.
 */
export function sheetsOfFile(bytes: Uint8Array, encoding?: Encoding): Worksheet[] {
  if (bytes.length > MAX_ROSTER_BYTES) throw new InputError('tooLarge', { megabytes: MAX_ROSTER_MEGABYTES });
  if (encoding) {
    const text = decode(bytes, encoding);
    if (text === undefined) throw new InputError('wrongEncoding', { encoding });
    return [sheetOfText(text, encoding)];
  }
  return likelyReadings(bytes);
}
