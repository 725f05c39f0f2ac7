import * as v from 'valibot';

export const MAX_PERSON_NAME_LENGTH = 120;
export const MAX_BADGE_LENGTH = 40;
export const MAX_LOGIN_LENGTH = 255;

/** Who someone is. A badge is text, so that 007 stays 007; it may be empty. */
export interface Identity {
  readonly name: string;
  readonly badge: string;
}

/** Who sat an exam, as they typed it or as a learning management system gave it. */
export interface Candidate extends Identity {
  /** Their username in that system. It can tell apart two people with the same name, but it is not a badge. */
  readonly login?: string;
}

export const identitySchema: v.GenericSchema<Candidate> = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_PERSON_NAME_LENGTH)),
  badge: v.pipe(v.string(), v.maxLength(MAX_BADGE_LENGTH)),
  login: v.exactOptional(v.pipe(v.string(), v.maxLength(MAX_LOGIN_LENGTH))),
});

/** Typed or pasted text as one line, without invisible characters. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** A tablet's keyboard types ’ where a spreadsheet has '. */
function normalised(text: string): string {
  return tidy(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\p{Pd}/gu, '-');
}

/** The key that must be unique on a roster: the badge, or the name if there is no badge. */
export function rosterKeyOf({ name, badge }: Identity): string {
  return badge ? `badge ${normalised(badge)}` : `name ${normalised(name)}`;
}

function wordsOf(text: string): string[] {
  return normalised(text)
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** `Lee, Ann` is `ann lee`, and `김 민준` is `김민준`. Accents count: Hùng is not Hưng. */
export function sameName(a: string, b: string): boolean {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  return left.join('') === right.join('') || left.sort().join() === right.sort().join();
}

/** A badge without the zeros that a spreadsheet or a typist may drop. */
export function bareBadge(badge: string): string {
  return normalised(badge).replace(/^0+(?=.)/, '');
}

/** Letters that Unicode does not split into a base letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ł: 'l', đ: 'd', ø: 'o', ı: 'i', ß: 'ss', æ: 'ae' };

/** Removes accents. It also splits Hangul into letters, so that a syllable matches while it is still being typed. */
function withoutAccents(text: string): string {
  return normalised(text)
    .normalize('NFKD')
    .replace(/[\p{M}łđøıßæ]/gu, (letter) => PLAIN_LETTERS[letter] ?? '');
}

/** The words of a name without accents, for loose matching. */
export function plainWords(name: string): string[] {
  return withoutAccents(name)
    .split(/[^\p{L}\p{N}']+/u)
    .filter(Boolean);
}

/** Tests whether every word of a search is somewhere in a person's name or badge. */
export function personMatcher(search: string): (person: Identity) => boolean {
  const words = wordsOf(search).map(withoutAccents);
  if (words.length === 0) return () => true;
  return ({ name, badge }) => {
    const text = withoutAccents(`${name} ${badge}`);
    return words.every((word) => text.includes(word));
  };
}
