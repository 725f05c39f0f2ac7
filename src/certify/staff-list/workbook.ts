import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile, { type CellValue } from 'read-excel-file/universal';
import { InputError } from '../../engine/input-error';
import { MAX_UNPACKED_MEGABYTES } from './rows';

const MAX_PARTS = 1000;
const MAX_CELLS = 4_000_000;
/** Deflate can grow a thousandfold, so the size is checked after each small piece. */
const PIECE_BYTES = 4096;

export interface WorkbookTable {
  readonly name: string;
  readonly cells: readonly (readonly string[])[];
}

/** The XML inside a workbook. It counts the bytes as they come, because the sizes that a zip states may be false. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [size, count] = [0, 0];
  let failure: Error | null = null;
  const unzip = new Unzip((file) => {
    if (++count > MAX_PARTS) throw new InputError('manyParts', { most: MAX_PARTS });
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, piece, last) => {
      failure ??= error;
      if (error) return;
      size += piece.length;
      parts.set(file.name, (parts.get(file.name) ?? '') + decoder.decode(piece, { stream: !last }));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && !failure; at += PIECE_BYTES) {
    unzip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_MEGABYTES * 2 ** 20)
      throw new InputError('hugeWorkbook', { megabytes: MAX_UNPACKED_MEGABYTES });
  }
  if (failure) throw new InputError('badWorkbook');
  return parts;
}

/** The reader fills in every cell up to the furthest one, so one far-off cell in a small file could exhaust memory. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:row|c)\s[^<]*?>/g)) {
    const [, letters = '', row] = /[\s:]r\s*=\s*["']([^"'\d]*)([^"']*)/.exec(tag) ?? [];
    rows = Math.max(rows, Number(row) || 0);
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (!tag.endsWith('/>')) columns = Math.max(columns, column);
  }
  return rows * columns;
}

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? '';
}

/** For each cell style, how many digits a format such as 00000 pads its number to. */
function paddingsIn(styles: string): number[] {
  const tags = (xml: string, name: string): string[] => xml.match(new RegExp(`<(\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];
  const zeros = (tag: string): number => /^0{2,40}(?=;|$)/.exec(attribute(tag, 'formatCode'))?.[0].length ?? 0;
  const formats = new Map(tags(styles, 'numFmt').map((tag) => [attribute(tag, 'numFmtId'), zeros(tag)]));
  return tags(styles.split('cellXfs')[1] ?? '', 'xf').map((tag) => formats.get(attribute(tag, 'numFmtId')) ?? 0);
}

/** The reader does not give number formats, so the zeros that Excel shows are written into the numbers themselves. */
function withZeros(xml: string, paddings: readonly number[]): string {
  if (!paddings.some(Boolean)) return xml;
  return xml.replace(
    /(<(?:\w+:)?c\s[^<>]*>)((?:<f[^<>]*\/>|<f[^<>]*>[^<]*<\/f>)?<(?:\w+:)?v>)(\d+)(?=<)/g,
    (all, cell: string, open: string, digits: string) =>
      ['', 'n'].includes(attribute(cell, 't'))
        ? cell + open + digits.padStart(paddings[Number(attribute(cell, 's'))] ?? 0, '0')
        : all,
  );
}

/** Excel keeps 15 digits. A longer number is given as Excel shows it, which marks a badge as rounded. */
function numberAsText(stored: string): string {
  if (/^0\d+$/.test(stored)) return stored;
  const number = Number(stored);
  return Math.abs(number) >= 1e15 ? number.toExponential(5).toUpperCase() : String(number);
}

function textOf(cell: CellValue<string> | null): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  return String(cell ?? '');
}

async function read(bytes: Uint8Array): Promise<WorkbookTable[]> {
  const parts = unpack(bytes);
  if (!parts.has('xl/workbook.xml')) throw new InputError('badWorkbook');
  const area = [...parts].reduce((sum, [path, xml]) => sum + (path.endsWith('calcChain.xml') ? 0 : areaOf(xml)), 0);
  if (area > MAX_CELLS) throw new InputError('manyCells', { most: MAX_CELLS });
  const paddings = paddingsIn(parts.get('xl/styles.xml') ?? '');
  const files = Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(withZeros(xml, paddings))]));
  // Given packed files, the reader would start a worker, which the app's content security policy forbids.
  const sheets = await readXlsxFile(zipSync(files, { level: 0 }), { parseNumber: numberAsText });
  return sheets.map(({ sheet, data = [] }) => ({ name: sheet, cells: data.map((row) => row.map(textOf)) }));
}

/** The cells of each sheet of an .xlsx file, as text. */
export async function tablesOfWorkbook(bytes: Uint8Array): Promise<WorkbookTable[]> {
  try {
    return await read(bytes);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('badWorkbook');
  }
}
