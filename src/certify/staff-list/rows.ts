import { InputError } from '../../engine/input-error';
import { tidy } from '../people/identity';
import { unescapeCell } from './write-csv';

export const MAX_ROSTER_MEGABYTES = 5;
export const MAX_ROSTER_BYTES = MAX_ROSTER_MEGABYTES * 1024 * 1024;
export const MAX_UNPACKED_MEGABYTES = 30;
export const MAX_ROWS = 20_000;
const MAX_COLUMNS = 200;
/** A header is looked for this far down, under any titles. */
export const TOP_ROWS = 50;

/** Longer than any name or badge may be, so a cell that is cut here is still refused as one. */
const LONGEST_CELL = 300;

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** The columns whose text was marked to be kept just as it is. */
  readonly exact?: readonly number[];
}

export function filledIn({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function textOf(row: Row): string {
  return filledIn(row).join(', ');
}

/** The rows of a table that hold anything, with their cells tidied. */
export function rowsOf(table: readonly (readonly string[])[]): Row[] {
  const rows: Row[] = [];
  for (const [i, given] of table.entries()) {
    const tidied = given.slice(0, MAX_COLUMNS).map((cell) => cell && tidy(cell).slice(0, LONGEST_CELL));
    if (!tidied.some(Boolean) || /^sep=/i.test(tidied[0] ?? '')) continue;
    if (rows.length > MAX_ROWS + TOP_ROWS) throw new InputError('tooManyRows', { most: MAX_ROWS });
    const cells = tidied.map(unescapeCell);
    rows.push({ line: i + 1, cells, exact: [...cells.keys()].filter((at) => cells[at] !== tidied[at]) });
  }
  return rows;
}
