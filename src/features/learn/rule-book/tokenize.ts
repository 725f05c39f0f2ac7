import { stem } from 'porter2';

/** Common words that do not help a search. */
const STOP_WORDS = new Set(
  `a about an and are at be by can could did do does for from get happen happens has have how i if in is it its me mean
  means much must my of on or rule rules should that the their them there they this to was we what whats when where which
  who why will with work works you your`.split(/\s+/),
);
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

const SYLLABLE = /[\p{Script=Han}\p{Script=Hangul}]/u;
/** Korean spacing varies, so a run of syllables continues across spaces. */
const RUN = /[\p{Script=Han}\p{Script=Hangul}](?: ?[\p{Script=Han}\p{Script=Hangul}])*|\p{Script=Latin}+|\d+/gu;

export function isSyllables(term: string): boolean {
  return SYLLABLE.test(term);
}

function stemOf(word: string): string {
  // The stemmer would turn "odds" (what a bet pays) into "odd" (a bet).
  if (word === 'odds') return word;
  return NUMBERS.includes(word) ? String(NUMBERS.indexOf(word)) : stem(word);
}

/** The stems of a text's words, without stop words, and its unbroken runs of Korean or Chinese. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]s?/g, '')
    .replace(/(\d),(?=\d{3})/g, '$1');
  const words = plain.match(RUN) ?? [];
  // Beside Korean or Chinese, an A is an ace.
  const meaningful = words.filter((word) => !STOP_WORDS.has(word) || (word === 'a' && isSyllables(plain)));
  return (meaningful.length > 0 ? meaningful : words).map((word) =>
    isSyllables(word) ? word.replaceAll(' ', '') : stemOf(word),
  );
}

/** Each item with the one after it. */
export function pairsOf(items: readonly string[], between: string = ''): string[] {
  return items.slice(1).map((item, index) => `${items[index]}${between}${item}`);
}

/** Two words in a row count for more than the two apart, which tells "two pairs" from "a pair, and two singles". */
export function phrasesOf(words: readonly string[]): string[] {
  return pairsOf(words, '_');
}

/**
 * The tokens to index for a text. Chinese has no spaces and Korean attaches its endings, so both are split into
 * syllables.
 */
export function tokenize(text: string): string[] {
  const words = wordsOf(text);
  return [
    ...words.flatMap((word) => (isSyllables(word) ? [...word, ...pairsOf([...word])] : word)),
    ...phrasesOf(words),
  ];
}

/** A whole name as one token, whatever its spacing. */
export function nameToken(words: readonly string[]): string {
  return `=${words.join('')}`;
}
