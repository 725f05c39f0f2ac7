import { strToU8, zipSync } from 'fflate';
import { peopleInSheet } from '../../../src/certify/staff-list/people';
import type { Worksheet } from '../../../src/certify/staff-list/sheet';

/** The people that a sheet would add, each as `name/badge`. */
export function added(sheet: Worksheet): string[] {
  const people = peopleInSheet(sheet).entries.filter(({ problem }) => !problem);
  return people.map(({ name, badge }) => (badge ? `${name}/${badge}` : name));
}

export function causes(sheet: Worksheet): string[] {
  return peopleInSheet(sheet).entries.flatMap(({ problem }) => problem ?? []);
}

/** Node only decodes the older encodings, so this looks each character up among all that they can spell. */
export function encode(text: string, encoding: string): Buffer {
  const bytes = Array.from({ length: 256 }, (_, byte) => [byte]);
  const pairs = encoding.startsWith('windows')
    ? []
    : bytes.slice(0x81).flatMap((a) => bytes.slice(0x40).map((b) => [...a, ...b]));
  const spelled = (code: number[]) => new TextDecoder(encoding).decode(Uint8Array.from(code), { stream: true });
  if (!CODES.has(encoding)) CODES.set(encoding, new Map([...pairs, ...bytes].map((code) => [spelled(code), code])));
  return Buffer.from([...text].flatMap((letter) => CODES.get(encoding)!.get(letter) ?? [0x3f]));
}
const CODES = new Map<string, Map<string, number[]>>();

export const STYLE = { fiveDigits: 1, date: 2 };
type Value = string | number | { number: number; style: number };

function sheetXml(rows: Value[][]): string {
  const cell = (value: Value, address: string) => {
    if (typeof value === 'string') return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
    const { number, style } = typeof value === 'number' ? { number: value, style: 0 } : value;
    return `<c r="${address}" s="${style}"><v>${number}</v></c>`;
  };
  const row = (values: Value[], i: number) =>
    `<row r="${i + 1}">${values.map((value, at) => cell(value, `${'ABCDEFGH'[at]}${i + 1}`)).join('')}</row>`;
  return `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
}

/** An .xlsx file with these sheets, each given as its rows or as its XML. */
export function workbook(sheets: Record<string, Value[][] | string>): Buffer {
  const each = (part: (name: string, i: number) => string) => Object.keys(sheets).map(part).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => `<Relationship Id="r${i}" Type="${type}/worksheet" Target="worksheets/sheet${i}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, i) => [
        `xl/worksheets/sheet${i}.xml`,
        typeof rows === 'string' ? rows : sheetXml(rows),
      ]),
    ),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))));
}
