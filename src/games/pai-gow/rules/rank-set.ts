import { ACE } from './cards';

/** A set of ranks in one integer: bit 2 is the twos and bit 14 the aces. */
export type RankSet = number;

export function only(rank: number): RankSet {
  return 1 << rank;
}

export function has(ranks: RankSet, rank: number): boolean {
  return (ranks & (1 << rank)) !== 0;
}

export function highest(ranks: RankSet): number {
  return 31 - Math.clz32(ranks);
}

export function lowest(ranks: RankSet): number {
  return highest(ranks & -ranks);
}

export function withoutHighest(ranks: RankSet): RankSet {
  return ranks & ~only(highest(ranks));
}

export function sizeOf(ranks: RankSet): number {
  const twos = ranks - ((ranks >> 1) & 0x5555);
  const fours = (twos & 0x3333) + ((twos >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}

const FIVE_TO_ACE: RankSet = 0x7fe0;

/** The top rank of every straight within `ranks`, with the joker free to fill one gap. The wheel's top is the five. */
export function straightTops(ranks: RankSet, joker: boolean): RankSet {
  // An ace also counts as a one.
  const a = ranks | ((ranks >> ACE) << 1);
  const b = a << 1;
  const c = a << 2;
  const d = a << 3;
  const e = a << 4;
  const tops = joker ? (a & b & c & (d | e)) | (d & e & ((a & b) | (a & c) | (b & c))) : a & b & c & d & e;
  return tops & FIVE_TO_ACE;
}

/** As `straightTops`, for a run of any length. It is slower. */
export function runTops(ranks: RankSet, joker: boolean, length: number): RankSet {
  const withLowAce = ranks | ((ranks >> ACE) << 1);
  let tops = 0;
  for (let top = length; top <= ACE; top++) {
    const run = (only(length) - 1) << (top - length + 1);
    if (sizeOf(withLowAce & run) + Number(joker) >= length) tops |= only(top);
  }
  return tops;
}
