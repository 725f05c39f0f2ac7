import Papa from 'papaparse';
import { Refusal } from '../../engine/refusal';
import { tidy } from '../identity';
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
/** "Dealer" may head the names, but it may also be a title, or what someone in the list does. */
const JOB = new RegExp(`^${WHO}$`);

/** For each field, the headings that name it, the surest first. They are matched without case, spaces or punctuation. */
const HEADINGS: Readonly<Record<Field, readonly RegExp[]>> = {
  name: [
    new RegExp(`^(${WHO}s?|full)?names?$|^(이름|성명|직원명|사원명|姓名|员工姓名|員工姓名|nombre|nombrecompleto)$`),
    JOB,
  ],
  first: [/^(first|given|fore)(names?)?$|^(名|名字|prénom|vorname)$/],
  last: [/^(last|family|sur)(name)?$|^(성|姓|姓氏|apellidos?|nachname)$/],
  badge: [
    new RegExp(
      `^badge${NUMBER}?$|^(사번|사원번호|직원번호|배지|배지번호|工号|员工编号|员工号|工牌号|工號|員工編號|員工號|職員編號)$`,
    ),
    new RegExp(`^${WHO}${NUMBER}$`),
    /^(id|编号|編號)$/,
  ],
};

function asHeading(cell = ''): string {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, '');
}

function columnsNamedIn(cells: readonly string[]): Columns {
  const plain = cells.map(asHeading);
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

function textIn(cell: string): string {
  const text = tidy(cell);
  // Spreadsheets keep leading zeros, and keep a formula from running, as ="007" or '007.
  return /^="(.*)"$/.exec(text)?.[1] ?? text.replace(/^'(?=[\d=+@-])/, '');
}

function rowsOf(text: string, delimiter: string, preview: number): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const open = errors.find((error) => error.code === 'MissingQuotes');
  if (open && preview > TOP_ROWS) throw new Refusal('openQuote', { line: (open.row ?? 0) + 1 });
  return data
    .map((cells, i) => ({ line: i + 1, cells: cells.slice(0, MAX_COLUMNS).map(textIn) }))
    .filter(({ cells }) => cells.some(Boolean) && !/^sep=/i.test(cells[0] ?? ''));
}

/** How surely a row is the header: 0 if it names no column of names, and more for each field that it names. */
function sureness({ cells }: Row, top: readonly Row[]): number {
  const columns = columnsNamedIn(cells);
  const at = columns.name ?? columns.first;
  if (at === undefined) return 0;
  const named = Object.values(columns).filter((each) => each !== undefined).length;
  if (!JOB.test(asHeading(cells[at]))) return named;
  const others = top.filter((row) => row.cells.join() !== cells.join());
  const recurs = others.some((row) => JOB.test(asHeading(row.cells[at])));
  // With nothing else to go by, the word must stand first, as a heading over the names would.
  return named === 1 && (recurs || at > 0) ? 0 : named - 0.5;
}

function headerOf(rows: readonly Row[]): { row: Row; sure: number } | undefined {
  const top = rows.slice(0, TOP_ROWS);
  const candidates = top.map((row) => ({ row, sure: sureness(row, top) }));
  return candidates.filter(({ sure }) => sure > 0).sort((a, b) => b.sure - a.sure)[0];
}

/** The separator under which the top rows show the clearest header, or failing that split most often. */
function delimiterOf(text: string): string {
  const tried = ['\t', ';', ',', '|'].map((delimiter) => {
    const rows = rowsOf(text, delimiter, TOP_ROWS);
    const header = headerOf(rows);
    // Under a header of one column, a comma is part of a name.
    const split = header ? header.row.cells.length : rows.filter(({ cells }) => cells.length > 1).length;
    return { delimiter, sure: header?.sure ?? 0, split };
  });
  return tried.sort((a, b) => b.sure - a.sure || b.split - a.split)[0]?.delimiter ?? ',';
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
  if (long >= 0) throw new Refusal('longRow', { line: long + 1, most: LONGEST_LINE });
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
