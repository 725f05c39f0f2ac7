import { InputError } from '../../engine/input-error';
import { tidy } from '../people/identity';
import type { Encoding } from './encoding';
import { sheetsOfFile } from './likely-encodings';
import { MAX_ROSTER_BYTES, MAX_ROSTER_MEGABYTES, rowsOf } from './rows';
import { sheetOfRows, type Worksheet } from './sheet';
import type { WorkbookTable } from './workbook';
import { EXPORTED_SHEET } from './write-csv';

export interface ListFile {
  readonly kind: 'text' | 'workbook';
  /** The sheets of a workbook, or a text file in each likely encoding. The likeliest is first. */
  readonly sheets: readonly Worksheet[];
  /** Another of them may be the right one. */
  readonly unsure: boolean;
}

const ZIP = [0x50, 0x4b, 3, 4];
/** An .xls file, or a workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
const MAX_SHEETS = 50;

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, i) => bytes[i] === byte);
}

export function isText(bytes: Uint8Array): boolean {
  return !startsWith(bytes, ZIP) && !startsWith(bytes, COMPOUND_FILE);
}

function sheetOfTable({ name, cells }: WorkbookTable): Worksheet {
  const exported = name === EXPORTED_SHEET;
  const rows = rowsOf(cells).map((row) => {
    const written = cells[row.line - 1] ?? [];
    return exported ? { line: row.line, cells: written.map(tidy), exact: [...written.keys()] } : row;
  });
  return { ...sheetOfRows(rows), name, exported, width: null };
}

function hasNames({ header, warnings }: Worksheet): boolean {
  return header !== null && !warnings.includes('names');
}

function likelihood(sheet: Worksheet): number {
  return 2 * Number(hasNames(sheet)) + Number(sheet.columns.badge !== undefined);
}

function listOfTables(tables: readonly WorkbookTable[]): ListFile {
  if (tables.length > MAX_SHEETS) throw new InputError('manySheets', { most: MAX_SHEETS });
  const sheets = tables.flatMap((table) => {
    try {
      return [sheetOfTable(table)];
    } catch (error) {
      if (error instanceof InputError && error.code === 'noPeople') return [];
      throw error;
    }
  });
  const [first, next] = sheets.sort((a, b) => likelihood(b) - likelihood(a) || b.rows.length - a.rows.length);
  if (!first) throw new InputError('noPeople');
  return { kind: 'workbook', sheets, unsure: next !== undefined && (likelihood(next) > 0 || !hasNames(first)) };
}

/** Reads a staff list, whether it is text or a workbook. */
export async function readList(bytes: Uint8Array, encoding?: Encoding): Promise<ListFile> {
  if (bytes.length > MAX_ROSTER_BYTES) throw new InputError('tooLarge', { megabytes: MAX_ROSTER_MEGABYTES });
  if (startsWith(bytes, COMPOUND_FILE)) throw new InputError('oldWorkbook');
  if (startsWith(bytes, ZIP)) return listOfTables(await (await import('./workbook')).tablesOfWorkbook(bytes));
  const sheets = sheetsOfFile(bytes, encoding);
  return { kind: 'text', sheets, unsure: sheets.length > 1 };
}
