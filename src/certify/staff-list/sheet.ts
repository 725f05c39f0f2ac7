import { InputError } from '../../engine/input-error';
import { chooseColumns, type Columns, type ColumnWarning } from './columns';
import { rowsOfText } from './delimited';
import type { Encoding } from './encoding';
import { headerOf } from './header';
import { headingOf, RANK } from './headings';
import { MAX_ROWS, type Row } from './rows';

/** What the supervisor is asked to check. */
type ReadingWarning = ColumnWarning | 'no-header' | 'layouts';

export interface Worksheet {
  /** Null for Unicode and for a workbook. */
  readonly encoding: Encoding | null;
  /** Its name in a workbook. */
  readonly name?: string;
  /** This app wrote it, so every row is a person. */
  readonly exported?: boolean;
  /** The rows above the header. */
  readonly titles: readonly Row[];
  /** Null when no row names the columns. */
  readonly header: readonly string[] | null;
  /** How many cells a row may have, where a stray separator could add one. */
  readonly width: number | null;
  readonly columns: Columns;
  readonly warnings: readonly ReadingWarning[];
  /** The rows under the header that hold anything. */
  readonly rows: readonly Row[];
}

/** A later header that has its badges in another column begins a second table. */
function changesLayout(rows: readonly Row[], { badge }: Columns): boolean {
  const headsBadges = (cell: string | undefined): boolean => {
    const { role, rank } = headingOf(cell);
    return role === 'badge' && rank >= RANK.weak;
  };
  const wordy = rows.filter(({ cells }) => !/\d/.test(cells.join())).slice(0, 200);
  return badge !== undefined && wordy.some(({ cells }) => !headsBadges(cells[badge]) && cells.some(headsBadges));
}

export function sheetOfRows(all: readonly Row[], encoding: Encoding | null = null): Worksheet {
  const found = headerOf(all);
  const header = found?.cells ?? null;
  const rows = all.filter(({ line }) => line > (found?.to ?? 0));
  if (rows.length === 0) throw new InputError('noPeople');
  if (rows.length > MAX_ROWS) throw new InputError('tooManyRows', { most: MAX_ROWS });
  const { columns, doubts } = chooseColumns(rows, header);
  const titles = all.filter(({ line }) => line < (found?.from ?? 0));
  const twoTables = changesLayout(rows, columns) || (titles.length > 1 && (headerOf(titles)?.score ?? 0) >= 2);
  return {
    ...{ encoding, header, columns, rows },
    titles,
    width: header?.length ?? null,
    warnings: header ? [...doubts, ...(twoTables ? ['layouts' as const] : [])] : ['no-header'],
  };
}

/** Reads pasted cells, or a file's text. */
export function sheetOfText(text: string, encoding: Encoding | null = null): Worksheet {
  return sheetOfRows(rowsOfText(text), encoding);
}
