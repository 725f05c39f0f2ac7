import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readList } from '../../../src/certify/staff-list/list-file';
import { added, causes, STYLE, workbook } from './staff-list';

const LIST = [
  ['Name', 'Badge'],
  ['Ida Moss', 71],
];

test('numbers are read as Excel shows them', async () => {
  const hired = { number: 45000, style: STYLE.date };
  const { sheets } = await readList(
    workbook({
      Staff: [
        ['Since', 'Name', 'Badge'],
        [hired, 'Ida Moss', { number: 71, style: STYLE.fiveDigits }],
        [hired, 'Leo Park', 123456789012],
        [hired, 'Al Roy', '007'],
        [hired, 'Cy Orr', 1234567890123450000],
      ],
    }),
  );
  expect(added(sheets[0]!)).toEqual(['Ida Moss/00071', 'Leo Park/123456789012', 'Al Roy/007']);
  expect(causes(sheets[0]!)).toEqual(['badge-rounded']);
});

test('the list is found behind a cover and an empty sheet', async () => {
  const { sheets, unsure } = await readList(
    workbook({ Cover: [['Golden Lotus'], ['Printed by HR']], Empty: [], Staff: LIST }),
  );
  expect([sheets[0]!.name, added(sheets[0]!), unsure]).toEqual(['Staff', ['Ida Moss/71'], false]);
});

test('two sheets of people are asked about', async () =>
  expect((await readList(workbook({ Day: LIST, Night: LIST }))).unsure).toBe(true));

function withFalseSizes(zip: Buffer): Buffer {
  for (const [signature, offset] of [
    ['504b0304', 22],
    ['504b0102', 24],
  ] as const)
    for (let at = zip.indexOf(signature, 0, 'hex'); at >= 0; at = zip.indexOf(signature, at + 1, 'hex'))
      zip.writeUInt32LE(1000, at + offset);
  return zip;
}

const bomb = () => workbook({ Staff: ' '.repeat(40 * 2 ** 20) });
const oneCell = (address: string) =>
  workbook({ Staff: `<worksheet><sheetData><row><c r="${address}"><v>1</v></c></row></sheetData></worksheet>` });

test.each([
  ['an .xls file', 'oldWorkbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a file cut short', 'badWorkbook', () => workbook({ Staff: LIST }).subarray(0, 300)],
  ['another kind of zip', 'badWorkbook', () => zipSync({ 'a.txt': strToU8('Name') })],
  ['a zip bomb', 'hugeWorkbook', bomb],
  ['a zip bomb that states false sizes', 'hugeWorkbook', () => withFalseSizes(bomb())],
  ['one far-off cell', 'manyCells', () => oneCell('XFD1048576')],
  ['a row past the last', 'manyCells', () => oneCell('A9999999999')],
  ['only headings', 'noPeople', () => workbook({ Staff: LIST.slice(0, 1) })],
])('%s is refused', (_name, code, bytes) => expect(readList(bytes())).rejects.toThrow(code));
