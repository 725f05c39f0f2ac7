import { formatMoney, type Cents } from '../../../../engine/money';
import type { Facts, Phrase } from '../../../../engine/phrase';
import { commissionOf, type House } from '../../procedure/house';
import { rankIndex } from '../../rules/cards';
import { commissionOn } from '../../rules/commission';
import type { PairClasses } from '../../rules/pair-classes';

// The working that the hints and the lessons' methods share.

/** Seven places make one lap, so each of these is the place where the count began. */
const LANDMARKS: readonly number[] = [1, 8, 15];

export function hintSentence(name: string, facts: Facts = {}): Phrase {
  return { key: `paiGow.hint.${name}`, facts };
}

/** The landmark to start from, and the numbers to say after it. */
export function countFromLandmark(number: number): { landmark: number; onward: number[] } {
  const landmark = LANDMARKS.findLast((each) => each <= number) ?? 1;
  return { landmark, onward: Array.from({ length: number - landmark }, (_, index) => landmark + index + 1) };
}

export function isTenthAndHalf(house: House): boolean {
  return commissionOf(house).percent === 5;
}

/** A percentage of a sum, written in full even where it has part of a cent: `$0.625`. */
function exactShare(sum: Cents, percent: number): string {
  const hundredths = sum * percent;
  const rest = String(hundredths % 100).padStart(2, '0');
  const whole = formatMoney(Math.floor(hundredths / 100));
  if (rest === '00') return whole;
  return (whole.includes('.') ? whole : `${whole}.00`) + rest.replace(/0$/, '');
}

/** Each figure on the way from a win to its commission and its pay. */
export function commissionWorking(win: Cents, house: House): Facts & { readonly rounded: boolean } {
  const terms = commissionOf(house);
  const commission = commissionOn(win, terms);
  return {
    ...terms,
    win,
    tenth: exactShare(win, 10),
    exact: exactShare(win, terms.percent),
    rounded: win * terms.percent !== commission * 100,
    commission,
    net: win - commission,
  };
}

/** Where each class of pair begins and ends, as the cards' corners show it. */
export function classFacts({ lowTo, middleTo }: PairClasses): Facts {
  return {
    lowTo: rankIndex(lowTo),
    middleFrom: rankIndex(lowTo + 1),
    middleTo: rankIndex(middleTo),
    highFrom: rankIndex(middleTo + 1),
  };
}
