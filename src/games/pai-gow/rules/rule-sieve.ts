/** It passes if one number of a row, less another, lies from `from` to `to`. */
export type Test = readonly [of: number, less: number, from: number, to: number];

/** Every number in a row is below this, and not negative. */
export const MOST = 512;

const SPAN = 2 * MOST;
const WORD = 32;

/**
 * Finds the first of some rules whose tests all pass. For each difference that is tested, a table gives the rules that
 * its value allows, a bit for each. So 32 rules take no longer than one.
 */
export class RuleSieve {
  /** The two places in the row, for each difference. */
  private readonly places: Int32Array;
  /** By word, by difference and by value. */
  private readonly allowed: Int32Array;
  private readonly count: number;

  constructor(rules: readonly (readonly Test[])[]) {
    const differences = [...new Set(rules.flat().map(([of, less]) => of * MOST + less))];
    this.count = rules.length;
    this.places = Int32Array.from(differences.flatMap((each) => [Math.floor(each / MOST), each % MOST]));
    this.allowed = new Int32Array(Math.ceil(rules.length / WORD) * differences.length * SPAN).fill(-1);
    rules.forEach((tests, rule) => {
      for (const [of, less, from, to] of tests) {
        const table = Math.floor(rule / WORD) * differences.length + differences.indexOf(of * MOST + less);
        for (let value = -MOST; value < MOST; value++)
          if (value < from || value > to)
            (this.allowed[table * SPAN + MOST + value] as number) &= ~(1 << (rule % WORD));
      }
    });
  }

  /** The place of the first rule that passes, from `from` on. It is `count` or more if none does. */
  first(row: Int32Array, from: number): number {
    const { places, allowed } = this;
    for (let start = from - (from % WORD); start < this.count; start += WORD) {
      let left = -1 << Math.max(0, from - start);
      let table = (start / WORD) * (places.length >> 1) * SPAN + MOST;
      for (let i = 0; i < places.length; i += 2, table += SPAN)
        left &= allowed[
          table + (row[places[i] as number] as number) - (row[places[i + 1] as number] as number)
        ] as number;
      if (left) return start + 31 - Math.clz32(left & -left);
    }
    return this.count;
  }
}
