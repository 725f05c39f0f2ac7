import type { SuitSign } from './suits';

type Inks = Readonly<Record<SuitSign, string>>;

const TWO: Inks = { s: '#14181d', h: '#c8161d', d: '#c8161d', c: '#14181d' };
const FOUR: Inks = { ...TWO, d: '#1456c8', c: '#0f7a35' };

let inks = TWO;

/** Affects only the tables that are opened after this call. */
export function setFourColours(on: boolean): void {
  inks = on ? FOUR : TWO;
}

export function inkOf(suit: SuitSign): string {
  return inks[suit];
}
