import { ACE, KING, RANKS } from './cards';
import { has, type RankSet } from './rank-set';

/** One letter for each answer in a way's two-pair grid and four-of-a-kind row. */
export const CELLS = { keep: 'T', withAce: 'A', withKing: 'K', split: 'S' } as const;
export type Cell = (typeof CELLS)[keyof typeof CELLS];

/** From always together to always apart. */
export const CELL_ORDER: readonly Cell[] = [CELLS.keep, CELLS.withKing, CELLS.withAce, CELLS.split];

export const GRID_CELLS = 78;
export const ROW_CELLS = 13;

/** The grid runs by the higher pair, then the lower: 3-2, 4-2, 4-3, 5-2 and so on up to A-K. */
export function gridIndex(higher: number, lower: number): number {
  return ((higher - 2) * (higher - 3)) / 2 + lower - 2;
}

export function gridCell(grid: string, higher: number, lower: number): Cell {
  return grid[gridIndex(higher, lower)] as Cell;
}

/** The grid's letters for each higher pair, from threes to aces. */
export function gridRows(grid: string): string[] {
  return RANKS.slice(1).map((higher) => grid.slice(gridIndex(higher, 2), gridIndex(higher, higher)));
}

/** The row runs from twos to aces. */
export function rowCell(row: string, rank: number): Cell {
  return row[rank - 2] as Cell;
}

/** Whether a cell keeps its cards together in High beside these singles. */
export function keeps(cell: Cell, singles: RankSet): boolean {
  switch (cell) {
    case CELLS.keep:
      return true;
    case CELLS.withKing:
      return has(singles, KING) || has(singles, ACE);
    case CELLS.withAce:
      return has(singles, ACE);
    case CELLS.split:
      return false;
  }
}
