import Papa from 'papaparse';
import { Refusal } from '../../engine/refusal';
import { readingsOf, type Reading } from './encoding';

const MAX_MEGABYTES = 5;
export const MAX_ROSTER_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ROWS = 20_000;
const MAX_COLUMNS = 200;
const LONGEST_LINE = 10_000;
/** A header is looked for this far down, under any titles. */
const TOP_ROWS = 30;

export const FIELDS = ['name', 'first', 'last', 'badge'] as const;
export type Field = (typeof FIELDS)[number];

/** Which column holds each field. A name is one column, or a first and a last. */
export type Columns = Readonly<Partial<Record<Field, number>>>;

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly encoding: Reading['encoding'];
  /** Null when no row names the columns. `columns` is then a guess, for the supervisor to confirm. */
  readonly header: readonly string[] | null;
  readonly columns: Columns;
  /** The rows under the header that hold anything. */
  readonly rows: readonly Row[];
}

const WHO = '(employee|emp|staff|dealer|trainee|student|teammember|personnel)';
const NUMBER = '(id|no|nr|num|number|#)';

/** For each field, the headings that name it, the surest first. They are matched without case, spaces or punctuation. */
const HEADINGS: Readonly<Record<Field, readonly RegExp[]>> = {
  name: [
    new RegExp(`^(${WHO}s?|full)?names?$|^(이름|성명|직원명|사원명|姓名|员工姓名|nombre|nombrecompleto)$`),
    new RegExp(`^${WHO}$`),
  ],
  first: [/^(first|given|fore)(names?)?$|^(名|名字|prénom|vorname)$/],
  last: [/^(last|family|sur)(name)?$|^(성|姓|姓氏|apellidos?|nachname)$/],
  badge: [
    new RegExp(`^badge${NUMBER}?$|^(사번|사원번호|직원번호|배지|배지번호|工号|员工编号|员工号|工牌号)$`),
    new RegExp(`^${WHO}${NUMBER}$`),
    /^(id|编号)$/,
  ],
};

function columnsNamedIn(cells: readonly string[]): Columns {
  const plain = cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, ''));
  const found = (field: Field): [Field, number][] =>
    HEADINGS[field]
      .map((heading) => plain.findIndex((cell) => heading.test(cell)))
      .filter((at) => at >= 0)
      .slice(0, 1)
      .map((at) => [field, at]);
  const { name, first, last, badge } = Object.fromEntries(FIELDS.flatMap(found)) as Columns;
  // Beside a column of surnames, "Name" or "이름" is the given name.
  if (last !== undefined && (first ?? name) !== undefined && (first === undefined || name === undefined))
    return { first: first ?? name, last, badge };
  return name === undefined && first !== undefined ? { name: first, badge } : { name, badge };
}

function tidy(cell: string): string {
  const text = cell
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  // Spreadsheets keep leading zeros, and keep a formula from running, as ="007" or '007.
  return /^="(.*)"$/.exec(text)?.[1] ?? text.replace(/^'(?=[\d=+@-])/, '');
}

function rowsOf(text: string, delimiter: string, preview: number): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const open = errors.find((error) => error.code === 'MissingQuotes');
  if (open && preview > TOP_ROWS) throw new Refusal('openQuote', { line: (open.row ?? 0) + 1 });
  return data
    .map((cells, i) => ({ line: i + 1, cells: cells.slice(0, MAX_COLUMNS).map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean) && !/^sep=/i.test(cells[0] ?? ''));
}

function namedCount(columns: Columns): number {
  return (columns.name ?? columns.first) === undefined
    ? 0
    : Object.values(columns).filter((at) => at !== undefined).length;
}

function headerOf(rows: readonly Row[]): { row: Row; named: number } | undefined {
  const candidates = rows.slice(0, TOP_ROWS).map((row) => ({ row, named: namedCount(columnsNamedIn(row.cells)) }));
  return candidates.filter(({ named }) => named > 0).sort((a, b) => b.named - a.named)[0];
}

/** The separator under which the top rows show the clearest header, or failing that split most often. */
function delimiterOf(text: string): string {
  const tried = ['\t', ';', ',', '|'].map((delimiter) => {
    const rows = rowsOf(text, delimiter, TOP_ROWS);
    const header = headerOf(rows);
    // Under a header of one column, a comma is part of a name.
    const split = header ? header.row.cells.length : rows.filter(({ cells }) => cells.length > 1).length;
    return { delimiter, named: header?.named ?? 0, split };
  });
  return tried.sort((a, b) => b.named - a.named || b.split - a.split)[0]?.delimiter ?? ',';
}

function guessColumns(rows: readonly Row[]): Columns {
  const top = rows.slice(0, TOP_ROWS);
  const width = Math.max(...top.map(({ cells }) => cells.length));
  const mostly = (pattern: RegExp): number | undefined =>
    Array.from({ length: width }, (_, at) => at).find(
      (at) => top.filter(({ cells }) => pattern.test(cells[at] ?? '')).length * 2 > top.length,
    );
  return {
    name: mostly(/^[^\d@]*\p{L}[^\d@]*$/u) ?? 0,
    badge: width > 1 ? mostly(/^[\p{L}-]{0,4}\d[\d-]*$/u) : undefined,
  };
}

/** Reads pasted cells, or a file's text. */
export function sheetOfText(given: string, encoding: Reading['encoding'] = 'unicode'): Sheet {
  if (given.length > MAX_ROSTER_BYTES) throw new Refusal('tooLarge', { megabytes: MAX_MEGABYTES });
  if (given.includes('\0')) throw new Refusal('notText');
  const text = given.replace(/\r\n?/g, '\n').replaceAll('\x1a', '');
  const lines = text.split('\n');
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new Refusal('longLine', { line: long + 1, most: LONGEST_LINE });
  const all = rowsOf(text, delimiterOf(lines.slice(0, 10 * TOP_ROWS).join('\n')), Infinity);
  const header = headerOf(all)?.row;
  const same = (row: Row): boolean => row.cells.join().toLowerCase() === header?.cells.join().toLowerCase();
  const rows = all.filter((row) => row.line > (header?.line ?? 0) && !same(row));
  if (rows.length === 0) throw new Refusal('noPeople');
  if (rows.length > MAX_ROWS) throw new Refusal('tooManyRows', { most: MAX_ROWS });
  return {
    encoding,
    header: header?.cells ?? null,
    columns: header ? columnsNamedIn(header.cells) : guessColumns(rows),
    rows,
  };
}

/** Each likely reading of a file. With more than one, show the names both ways and ask. */
export function sheetsOfFile(bytes: Uint8Array): Sheet[] {
  if (bytes.length > MAX_ROSTER_BYTES) throw new Refusal('tooLarge', { megabytes: MAX_MEGABYTES });
  const sheets = readingsOf(bytes).map(({ text, encoding }) => sheetOfText(text, encoding));
  const understood = sheets.filter((sheet) => sheet.header);
  return understood.length > 0 ? understood : sheets;
}
