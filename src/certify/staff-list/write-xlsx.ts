import type { SheetData } from 'write-excel-file/universal';
// The package's usual entry packs a large sheet in a worker, which the app's content security policy forbids.
// @ts-expect-error The function that packs without one is not among the package's exports, so it has no types.
import { generateXlsxFileSync } from '../../../node_modules/write-excel-file/modules/export/writeXlsxFileUniversal.js';
import { EXPORTED_SHEET, type Cell } from './write-csv';

const write = generateXlsxFileSync as (data: SheetData, options: object) => Promise<Blob>;

const NARROWEST = 10;
const WIDEST = 50;
const TEXT_FORMAT = '@';

function widthOf(rows: readonly (readonly Cell[])[], at: number): number {
  const longest = rows.reduce((most, row) => Math.max(most, String(row[at] ?? '').length), 0);
  return Math.min(Math.max(longest + 2, NARROWEST), WIDEST);
}

/** A workbook whose text is in text cells, which Excel never converts or runs, even when they are edited. */
export function toXlsx(rows: readonly (readonly Cell[])[]): Promise<Blob> {
  const data: SheetData = rows.map((row) =>
    row.map((value) =>
      typeof value === 'number' ? { value, type: Number } : { value, type: String, format: TEXT_FORMAT },
    ),
  );
  const columns = rows[0]?.map((_, at) => ({ width: widthOf(rows, at) }));
  return write(data, { sheet: EXPORTED_SHEET, columns, stickyRowsCount: 1 });
}
