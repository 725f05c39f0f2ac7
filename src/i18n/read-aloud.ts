import { tDynamic } from '.';
import type { Language } from './languages';
// It registers the words for sums.
import './table-language';

const UNITS = (
  'zero one two three four five six seven eight nine ten ' +
  'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
).split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const POWERS = [
  [1_000_000, 'million'],
  [1000, 'thousand'],
  [100, 'hundred'],
] as const;

/** A whole number in English words. */
function spell(number: number): string {
  const unit = UNITS[number];
  if (unit) return unit;
  const power = POWERS.find(([size]) => number >= size);
  const size = power?.[0] ?? 10;
  const [times, rest] = [Math.floor(number / size), number % size];
  const head = power ? `${spell(times)} ${power[1]}` : `${TENS[times - 2]}`;
  return rest === 0 ? head : `${head}${power ? ' ' : '-'}${spell(rest)}`;
}

function moneyInWords(dollars: number, cents: number, language: Language): string {
  const part = (unit: string, count: number): string => tDynamic(`tableTalk.${unit}`, { count }, undefined, language);
  const parts = { dollars: part('dollars', dollars), cents: part('cents', cents) };
  if (cents === 0) return parts.dollars;
  return dollars === 0 ? parts.cents : tDynamic('tableTalk.dollarsAndCents', parts, undefined, language);
}

/**
 * A caption as a voice should be given it. Left to itself, a voice may read `$23.75` as "dollar twenty-three point
 * seven five", and `13.` as "thirteenth".
 */
export function readAloud(caption: string, language: Language): string {
  const text = caption.replace(/\$(\d+(?:,\d{3})*)(?:\.(\d\d))?/g, (_sum, dollars: string, cents: string = '0') =>
    moneyInWords(Number(dollars.replace(/,/g, '')), Number(cents), language),
  );
  if (language !== 'en') return text.replace(/(\d)\.$/, '$1');
  return text.replace(/\b\d+\b/g, (digits) => spell(Number(digits)));
}
