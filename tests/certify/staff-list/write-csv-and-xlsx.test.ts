import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { tidy } from '../../../src/certify/people/identity';
import { readList } from '../../../src/certify/staff-list/list-file';
import { toCsv } from '../../../src/certify/staff-list/write-csv';
import { toXlsx } from '../../../src/certify/staff-list/write-xlsx';
import { added } from './staff-list';

const CONVERTED = [
  '007',
  'MAR-01',
  '1-Mar',
  'Sept 2',
  'OKT01',
  '3-12',
  '1E5',
  '1 1/2',
  '1,000',
  '(12)',
  '5%',
  '$5',
  '3 PM',
  '12:30',
  '3월1일',
  '2024-01-05',
  'TRUE',
  '#N/A',
  '１２',
];
const FORMULAS = ['=1+1', '+1', '-1', '@A1', 'x;=1+1;', 'x; "=1+1', 'x;+A1', "x;'=1", "'=1", '="7"'];
const HEADINGS = ['Name', 'Badge'];
const lineOf = (...cells: string[]) => toCsv([HEADINGS, cells]).split('\r\n')[1]!;
const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

test.each(CONVERTED)('the badge %s stays text in CSV', (badge) =>
  expect(lineOf('Ida', badge)).toBe(`Ida,"=""${badge}"""`),
);

test('ordinary text, days and scores are written plainly', () =>
  expect(
    toCsv([
      ['a', 'b', 'c', 'd', 'e'],
      ['May Marsh', 'E1001', 'Audition 2', '2026-03-01', 92.5],
    ]),
  ).toContain('\r\nMay Marsh,E1001,Audition 2,2026-03-01,92.5\r\n'));

test.each([...FORMULAS, 'x\t=1', 'x\n=1'])('%j runs nowhere, however Excel splits the line', (text) => {
  const pieces = toCsv([HEADINGS, [text, text]]).split(/[,;\t\r\n]/);
  expect(pieces.filter((piece) => /^[" ]*[=+@-]/.test(piece))).toEqual([]);
});

test('a line never begins with a formula', () => expect(lineOf('007', 'A1')).toBe("'007,A1"));

test.each([...CONVERTED, ...FORMULAS, '#12', '*A1', 'none', '1001.0', '702-555-0101'])(
  'the badge %s imports again',
  async (badge) => {
    const rows = [HEADINGS, ['Ida "Izzy" Moss', badge]];
    for (const bytes of [Buffer.from(toCsv(rows)), await bytesOf(await toXlsx(rows))])
      expect(added((await readList(bytes)).sheets[0]!)).toEqual([`Ida "Izzy" Moss/${badge}`]);
  },
);

test('any names and badges import again', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;,\'"#.| 01aeM'), maxLength: 7 }).map(tidy);
  const person = fc.tuple(
    text.map((name) => `${name}Ida`).filter((name) => !name.startsWith('#')),
    text,
  );
  await fc.assert(
    fc.asyncProperty(person, async ([name, badge]) => {
      const rows = [HEADINGS, ['Ida Moss', 'B7'], ['Leo Park', 'B8'], [name, badge]];
      for (const bytes of [Buffer.from(toCsv(rows)), await bytesOf(await toXlsx(rows))])
        expect(added((await readList(bytes)).sheets[0]!)[2]).toBe(badge ? `${name}/${badge}` : name);
    }),
    { seed: 12, numRuns: 500 },
  );
});

test('a workbook has text cells, number cells and no formula', async () => {
  const files = unzipSync(await bytesOf(await toXlsx([['=1+1', 'MAR-01', 92.5]])));
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml']!);
  expect(sheet.match(/<c [^>]*>/g)!.map((tag) => tag.includes('t="s"'))).toEqual([true, true, false]);
  expect(sheet).not.toContain('<f>');
});
