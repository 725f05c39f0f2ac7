import { RANK_LETTERS, RANKS } from './cards';
import { lowOfRanks } from './ranking';

// A house way has two charts, which say when cards stay together in High. The grid for two pairs has a row for each
// higher pair, from threes to aces, and a cell in it for each lower pair. The row for four of a kind runs from twos
// to aces. A row is its cells with spaces between them.

/** The ranks of a Low hand, the higher first, such as `AJ`, `K2` or `77`. Ten is `T`. */
export type LowCode = string;

/** Always together, together with a single ace, together with a single king or ace, and always apart. */
export const CELLS = { keep: 'T', withAce: 'A', withKing: 'K', split: 'S' } as const;
export type LetterCell = (typeof CELLS)[keyof typeof CELLS];

/** A letter, or the Low that the two highest singles have to reach for the cards to stay together. */
export type Cell = string;

/** From always together to always apart. */
export const CELL_ORDER: readonly LetterCell[] = [CELLS.keep, CELLS.withKing, CELLS.withAce, CELLS.split];

function lowCode(a: number, b: number): LowCode {
  return RANK_LETTERS.charAt(Math.max(a, b) - 2) + RANK_LETTERS.charAt(Math.min(a, b) - 2);
}

export function ranksOfCode(code: LowCode): [higher: number, lower: number] {
  return [RANK_LETTERS.indexOf(code.charAt(0)) + 2, RANK_LETTERS.indexOf(code.charAt(1)) + 2];
}

export function strengthOfCode(code: LowCode): number {
  return lowOfRanks(...ranksOfCode(code));
}

/** Every Low hand, the weakest first. */
export const LOW_CODES: readonly LowCode[] = [
  ...RANKS.flatMap((higher) => RANKS.filter((lower) => lower < higher).map((lower) => lowCode(higher, lower))),
  ...RANKS.map((rank) => lowCode(rank, rank)),
];

export function isLetterCell(cell: Cell): cell is LetterCell {
  return CELL_ORDER.some((each) => each === cell);
}

/** The strength that the two highest singles need, for the cards to stay together. */
export function lowToKeep(cell: Cell): number {
  if (cell === CELLS.keep) return 0;
  return cell === CELLS.split ? Infinity : strengthOfCode(cell.padEnd(2, '2'));
}

export function keepsWithoutAce(cell: Cell): boolean {
  return lowToKeep(cell) < lowToKeep(CELLS.withAce);
}

export function cellsIn(row: string): Cell[] {
  return row.split(' ');
}

/** The row has twos first. */
export function rowCell(row: string, rank: number): Cell {
  return cellsIn(row)[rank - 2] as Cell;
}

export function gridCell(grid: readonly string[], higher: number, lower: number): Cell {
  return rowCell(grid[higher - 3] as string, lower);
}

/** The different cells in some rows, from always together to always apart. */
export function cellsUsed(rows: readonly string[]): Cell[] {
  return [...new Set(rows.flatMap(cellsIn))].sort((a, b) => lowToKeep(a) - lowToKeep(b));
}
