import Papa from 'papaparse';
import { InputError } from '../../engine/input-error';
import { headerOf } from './header';
import { MAX_ROSTER_BYTES, MAX_ROSTER_MEGABYTES, rowsOf, TOP_ROWS, type Row } from './rows';

const LONGEST_LINE = 10_000;
const MAX_LINES = 200_000;
const DELIMITERS = ['\t', ';', ',', '|'];

function quoted(cell: string): string {
  return `"${cell.replaceAll('"', '""')}"`;
}

/**
 * People type nicknames in quotation marks, and some programs do not double those marks. A CSV parser would run such a
 * cell on into the next rows, so it is quoted properly first.
 */
function withQuotesRepaired(text: string, delimiter: string, onOpen: (offset: number) => void): string {
  const end = `(?= *(?:[${delimiter}\\n]|$))`;
  const word = `[^"${delimiter}\\n]*`;
  const sound = `("[^"]*(?:""[^"]*){0,1000}")${end} *`;
  const nicknameFirst = `("${word}"${word})${end}`;
  const nicknameInside = `"([^"\\n]*(?:"${word}"[^"\\n]*){1,5}?)"${end}`;
  const cell = new RegExp(`(^|[${delimiter}\\n]) *(?:${sound}|${nicknameFirst}|${nicknameInside}|")`, 'g');
  return text.replace(cell, (all, before: string, kept?: string, first?: string, inside?: string, offset = 0) => {
    const mended = kept ?? quoted(first ?? inside ?? '');
    if ((kept ?? first ?? inside) !== undefined) return before + mended;
    onOpen(Number(offset) + all.length);
    return before;
  });
}

function split(text: string, delimiter: string, onOpen: (offset: number) => void, preview = 0): Row[] {
  const mended = withQuotesRepaired(text, delimiter, onOpen);
  return rowsOf(Papa.parse<string[]>(mended, { delimiter, newline: '\n', preview }).data);
}

/**
 * The separator that gives the clearest header in the top rows. If none gives a header, the one that splits the most
 * rows.
 */
function delimiterOf(text: string): string {
  // With no numbers and a space after every comma, the lines are names such as "Lee, Ann".
  const namesOnly = !/\d|,\S/.test(text);
  const tried = DELIMITERS.map((delimiter) => {
    const rows = split(text, delimiter, () => undefined, 2 * TOP_ROWS);
    const header = headerOf(rows);
    const parted = delimiter === ',' && namesOnly ? 0 : rows.filter(({ cells }) => cells.length > 1).length;
    // Under a header of one column, a comma is part of a name.
    return { delimiter, score: header?.score ?? 0, parted: header ? header.cells.length : parted };
  });
  return tried.sort((a, b) => b.score - a.score || b.parted - a.parted)[0]?.delimiter ?? ',';
}

/** The rows of CSV or of pasted cells. */
export function rowsOfText(given: string): Row[] {
  if (given.length > MAX_ROSTER_BYTES) throw new InputError('tooLarge', { megabytes: MAX_ROSTER_MEGABYTES });
  if (given.includes('\0')) throw new InputError('notList');
  if (/^\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html|table)|[[{]\s*["{])/i.test(given.slice(0, 1000)))
    throw new InputError('notList');
  const text = given
    .replace(/\r\n?/g, '\n')
    .replaceAll('\x1a', '')
    .replace(/^\ufeff/, '');
  const lines = text.split('\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new InputError('tooManyLines', { most: MAX_LINES });
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new InputError('longRow', { row: long + 1, most: LONGEST_LINE });
  return split(text, delimiterOf(lines.slice(0, 4 * TOP_ROWS).join('\n')), (offset) => {
    throw new InputError('openQuote', { row: text.slice(0, offset).split('\n').length });
  });
}
