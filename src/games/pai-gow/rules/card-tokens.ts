import { CARD_WORDS, type Meaning } from './card-words';

/** One word or sign, and where it is in the text as it was typed. */
export type Token = (Meaning | { readonly kind: 'unknown' }) & {
  readonly word: string;
  readonly start: number;
  readonly end: number;
};

/** Phone keyboards put these after a suit sign or a digit, to draw it as an emoji. */
const DECORATION = /\uFE0E|\uFE0F|\u20E3/;
const BLANK = /[\s\u200B-\u200F\u2060]/;
const FULL_WIDTH = /[！-～]/;

/** The longest first, so that `ace` is never the ace of clubs and an `e`. */
const NEXT_WORD = new RegExp(
  [...CARD_WORDS.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\.*+|()[\]{}]/g, '\\$&'))
    .concat('[^]')
    .join('|'),
  'uy',
);

/** The text in lower-case half-width letters, with the index in `text` of each code unit and of the end. */
function fold(text: string): { plain: string; places: number[] } {
  let plain = '';
  const places: number[] = [];
  for (let place = 0; place < text.length; place++) {
    const unit = text.charAt(place);
    if (DECORATION.test(unit)) continue;
    plain += (FULL_WIDTH.test(unit) ? unit.normalize('NFKC') : unit).toLowerCase().charAt(0);
    places.push(place);
  }
  return { plain, places: [...places, text.length] };
}

/** Whether an odd number of ranks and suits would end with this suit, so that it still waits for its rank. */
function waitsForRank(tokens: readonly Token[], halves: number): boolean {
  return tokens.at(-1)?.kind === 'suit' && halves % 2 === 1;
}

export function tokensOf(text: string): Token[] {
  const { plain, places } = fold(text);
  const tokens: Token[] = [];
  let halves = 0;
  for (let at = 0; at < plain.length;) {
    NEXT_WORD.lastIndex = at;
    let word = NEXT_WORD.exec(plain)?.[0] ?? plain.charAt(at);
    // In `sJKh`, the suit claims the J as a jack.
    if (word === 'jk' && waitsForRank(tokens, halves)) word = 'j';
    const meaning = CARD_WORDS.get(word) ?? { kind: BLANK.test(word) ? 'gap' : 'unknown' };
    if (meaning.kind === 'rank' || meaning.kind === 'suit') halves++;
    tokens.push({ ...meaning, word, start: places[at] as number, end: places[(at += word.length)] as number });
  }
  return tokens;
}

/** Whether more typing could turn these tokens into a word. */
export function beginsWord(tokens: readonly Token[]): boolean {
  const typed = tokens.map(({ word }) => word).join('');
  // A Korean keyboard shows its last syllable in other shapes while it is being put together.
  const settled = typed.replace(/[ㄱ-ㅣ가-힣]$/, '');
  return [...CARD_WORDS.keys()].some((word) => word.startsWith(settled));
}
