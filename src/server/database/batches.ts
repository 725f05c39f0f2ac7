import { inChunks } from '../../formats/in-chunks';

const ROWS_AT_ONCE = 500;

/** Rows in lists that are short enough for one statement. Both databases limit its values. */
export function batchesOf<Row>(rows: readonly Row[]): Row[][] {
  return inChunks(rows, ROWS_AT_ONCE);
}
