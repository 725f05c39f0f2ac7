import { greatestCommonDivisor, type Odds } from '../../rules/odds';

/** The odds for text that cannot be read. They are out of range, and unlike NaN they can be stored in a draft. */
export const UNREADABLE = -1;

function oddsOf(pays: number, to: number): Odds {
  return to === 1 ? pays : { pays, to };
}

/** Reads `8`, `8 to 1`, `3 to 2`, `3:2`, `3/2` or `1.5`, and the Korean and Chinese ways to say them. */
export function parseOdds(text: string): Odds {
  const plain = text
    .normalize('NFKC')
    .replace(/,(?=\d{3}\b)/g, '')
    .trim();
  const [, first, word, second] = /^(\d{1,6})\s*(to|[:/-]|대|比|赔)\s*(\d{1,6})$/i.exec(plain) ?? [];
  // Chinese names the bet first: 2 赔 3 is 3 to 2.
  if (word) return word === '赔' ? oddsOf(Number(second), Number(first)) : oddsOf(Number(first), Number(second));
  if (!/^\d{1,6}(\.\d{0,2})?$/.test(plain)) return UNREADABLE;
  const hundredths = Math.round(Number(plain) * 100);
  const divisor = greatestCommonDivisor(hundredths, 100);
  return oddsOf(hundredths / divisor, 100 / divisor);
}
