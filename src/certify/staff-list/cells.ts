import { GROUPS, wordsIn, WORKPLACE } from './vocabulary';

/** What a cell looks like, whatever its heading says. */

const DATE =
  /^(\d{1,2}[./-]\d{1,2}[./-](\d\d){1,2}|(19|20)\d\d[./年-] ?\d{1,2}[./月-] ?\d{1,2}日?|\d{1,2}[ -]\p{L}{3,9}[ -](\d\d){1,2})([ T].*)?$|^\d{1,2}:\d\d/u;
const PHONE = /^(\+\d[\d ().-]{7,}|\(?\d{3}\)?[ .-]\d{3,4}[ .-]\d{4}|\d{3}-\d\d-\d{4}|0\d([ .]\d\d){4})$/;
const NO_BADGE = /^(#?n\/a|#[a-z/0]+[!?]|na|none|null|tb[ad]|pending|unknown|[-–—?#.]+|없음|无|無|なし)$/i;

export function isDate(cell: string): boolean {
  return DATE.test(cell);
}

/** A date, a phone number, an e-mail address or a sum of money. */
export function isOtherData(cell: string): boolean {
  return isDate(cell) || PHONE.test(cell) || /.@.+\.|^[$€£¥₩]?[\d,]+\.(?!00)\d\d$/.test(cell);
}

export function meansNoBadge(cell: string): boolean {
  return NO_BADGE.test(cell);
}

export function looksLikeBadge(cell: string): boolean {
  return /^[^\p{L}\d]{0,2}(\p{L}{1,4}[ .:-]{0,2})?\d[\p{L}\d.,_/-]*$/u.test(cell) && !isOtherData(cell);
}

/** A job, a department or a company. */
export function looksLikeWorkplace(cell: string): boolean {
  const words = wordsIn(cell.replace(/\(.*\)/, ''));
  const known = words.filter((word) => WORKPLACE.has(word) || GROUPS.has(word) || word === 'and');
  const byEnding = GROUPS.has(words.at(-1) ?? '') || /^\p{L}{2,}[部课課组組팀]$/u.test(cell);
  return byEnding || known.length * 2 > words.length;
}

export function looksLikeName(cell: string): boolean {
  return /\p{L}|\?/u.test(cell) && !/[\d@]/.test(cell) && !looksLikeWorkplace(cell);
}

export function isEastAsian(text: string): boolean {
  return /^[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}ー]+$/u.test(text);
}

/** A given name together with a family name. */
export function looksLikeWholeName(cell: string): boolean {
  return /\S[ ,]+\S/.test(cell) || (cell.length > 1 && isEastAsian(cell));
}

const CODE = String.raw`(?:(?:ID|No)[.:]? ?)?#?(?<badge>[A-Z]{0,4}-?\d[A-Z\d-]{0,20})`;
const NAME = String.raw`(?<name>\p{L}\D*?)`;
const BADGE_IN_NAME = [
  String.raw`^${NAME} ?[(（[]${CODE}[)）\]]$`,
  String.raw`^[(（[]${CODE}[)）\]] ?${NAME}$`,
  String.raw`^${NAME}(?: [-–|/] |, ?| )${CODE}$`,
  String.raw`^${CODE}(?: ?[-–|/:] ?| )${NAME}$`,
].map((pattern) => new RegExp(pattern, 'u'));
const LONGEST_SPLIT = 200;

/** Workday adds these to a worker's name. */
const STATUS = / ?(\((on leave|terminated|inactive|retired)\)|\[C\])/gi;

/** Splits "Mei Tan (0101)" or "0101 - Mei Tan" into a name and a badge. The badge is empty if the cell has none. */
export function splitName(cell: string): { name: string; badge: string } {
  const text = cell.replace(STATUS, '');
  if (text.length <= LONGEST_SPLIT && /\d/.test(text))
    for (const pattern of BADGE_IN_NAME) {
      const { name, badge } = pattern.exec(text)?.groups ?? {};
      if (name && badge) return { name, badge };
    }
  return { name: text, badge: '' };
}

/** The share of the cells that pass a test, from 0 to 1. */
export function shareOf<T>(cells: readonly T[], test: (cell: T) => boolean): number {
  return cells.length === 0 ? 0 : cells.filter(test).length / cells.length;
}
