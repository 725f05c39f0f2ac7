import type { Point } from '../geometry';

const [SIDE, END] = [12.5, 43];

const pair = (y: number): Point[] => [-SIDE, SIDE].map((x) => ({ x, y }));
const middle = (...ys: readonly number[]): Point[] => ys.map((y) => ({ x: 0, y }));

const FOUR = [...pair(-END), ...pair(END)];
const SIX = [...FOUR, ...pair(0)];
const TWO_COLUMNS = [...FOUR, ...pair(-END / 3), ...pair(END / 3)];

/** Where the pips of each number lie, on a card 100 by 140. */
export const PIPS: Readonly<Record<string, readonly Point[]>> = {
  A: middle(0),
  2: middle(-END, END),
  3: middle(-END, 0, END),
  4: FOUR,
  5: [...FOUR, ...middle(0)],
  6: SIX,
  7: [...SIX, ...middle(-END / 2)],
  8: [...SIX, ...middle(-END / 2, END / 2)],
  9: [...TWO_COLUMNS, ...middle(0)],
  10: [...TWO_COLUMNS, ...middle((-2 * END) / 3, (2 * END) / 3)],
};
