import { describe, expect, test } from 'vitest';
import { sheetsOfFile } from '../../../src/certify/staff-list/likely-encodings';
import { peopleInSheet } from '../../../src/certify/staff-list/people';
import { MAX_ROWS } from '../../../src/certify/staff-list/rows';
import { sheetOfText, type Worksheet } from '../../../src/certify/staff-list/sheet';
import { toCsv } from '../../../src/certify/staff-list/write-csv';
import { ENCODINGS } from '../../formats/encodings';
import { encode } from './staff-list';

const utf8 = (text: string) => Buffer.from(text);
const hex = (...parts: string[]) =>
  Buffer.concat(parts.map((part) => (/^([0-9a-f]{4})+$/.test(part) ? Buffer.from(part, 'hex') : utf8(part))));
const entries = (sheet: Worksheet, roster = [] as { name: string; badge: string }[]) =>
  peopleInSheet(sheet, roster).entries;
const people = (sheet: Worksheet) =>
  entries(sheet).map(({ name, badge, problem }) => [name, badge, problem].filter(Boolean).join('/'));
const read = (bytes: Uint8Array) => sheetsOfFile(bytes).map(people);

describe('a staff list reads alike however it was saved', () => {
  const CLEAN = 'Name,Badge\nJosé Núñez,007\n"Müller, Zoë",0120\n';
  test.each([
    ['clean', utf8(CLEAN)],
    ['a BOM and CRLF', utf8(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['UTF-16 with tabs', Buffer.from('\ufeffName\tBadge\r\nJosé Núñez\t007\r\nMüller, Zoë\t0120\r\n', 'utf16le')],
    ['Windows-1252 with semicolons', Buffer.from('Name;Badge\nJosé Núñez;007\nMüller, Zoë;0120', 'latin1')],
    [
      'a title, empty rows and other case',
      utf8('Night shift, pit 3\n\n;;\nBADGE NO.;Shift;full name\n007;A;José Núñez\n;;\n0120;B; Müller, Zoë \n'),
    ],
    ['a separator line and protected zeros', utf8('sep=;\nName;Badge\nJosé Núñez;="007"\nMüller, Zoë;\'0120')],
    ['decomposed accents', utf8(CLEAN.normalize('NFD'))],
    ['a title that could be a heading', utf8('Staff\nDealer,ID\nJosé Núñez,007\n"Müller, Zoë",0120')],
    ['no header, and a column of jobs', utf8('José Núñez;007;Dealer\nMüller, Zoë;0120;Boxman')],
    ['marks that cannot be seen', utf8(CLEAN.replace('José', '\u202aJo\u00adsé\x07'))],
    ['no header', utf8('007\tJosé Núñez\n0120\tMüller, Zoë')],
  ])('%s', (_name, bytes) => expect(read(bytes)[0]).toEqual(['José Núñez/007', 'Müller, Zoë/0120']));
});

test('Korean and Chinese headings decide their encoding', () => {
  expect(read(hex('c0ccb8a7', ',', 'bbe7b9f8', '\n', 'b1e8b9cec1d8', ',01'))).toEqual([['김민준/01']]);
  expect(read(hex('d0d5c3fb', ',', 'b9a4bac5', '\n', 'cdf5ceb0', ',01'))).toEqual([['王伟/01']]);
});

test('a list from Macau, and one from Poland, keep their letters', () => {
  expect(read(hex('a96da657', ',', 'a475b8b9', '\n', 'b3afa46aa4e5', ',01'))).toEqual([['陳大文/01']]);
  expect(read(Buffer.from('Name\nMa\xb3gorzata \xaf\xf3\xb3\xe6', 'latin1'))).toEqual([['Małgorzata Żółć']]);
  expect(read(Buffer.from('Name\n\xa3ukasz Nowak', 'latin1'))).toEqual([['Łukasz Nowak']]);
});

test.each(['Staff\nName\nAnn Lee', 'Dealer\nAnn Lee', 'Name,Job\nAnn Lee,Dealer'])('only Ann Lee is in %j', (text) =>
  expect(people(sheetOfText(text))).toEqual(['Ann Lee']),
);

test('bytes that are sound in several encodings give each, to ask about', () => {
  expect(sheetsOfFile(hex('Name\n', 'b1e8b9cec1d8')).map(({ encoding }) => encoding)).toEqual([
    'euc-kr',
    'gb18030',
    'big5',
  ]);
});

test('first and last names are joined in their own order', () => {
  expect(people(sheetOfText('Last name,First name\nLee,Ann\n김,민준'))).toEqual(['Ann Lee', '김민준']);
});

test('under one heading, a comma is part of the name', () =>
  expect(people(sheetOfText('Name\nLee, Ann'))).toEqual(['Lee, Ann']));

test('a row that cannot be trusted is left out, with its cause', () => {
  const sheet = sheetOfText('Name,Badge\nA,1\nA,1\nB,1\n,2\n???,3\nC,1.2E+11\nLee, Ann,4\nd,9\nTotal: 8');
  expect(entries(sheet, [{ name: 'D', badge: '9' }]).map(({ problem }) => problem)).toEqual([
    null,
    'repeated',
    'badge-taken',
    'no-name',
    'letters-lost',
    'badge-rounded',
    'extra-cells',
    'on-roster',
    'total',
  ]);
});

test.each([
  ['notList', Buffer.from('89504e470d0a1a0a0000000d', 'hex')],
  ['notList', utf8('<html><table><tr><td>Ann Lee')],
  ['tooManyLines', utf8('\n'.repeat(1e6))],
  ['longRow', utf8(','.repeat(1e6))],
  ['noPeople', utf8('Name,Badge\n\n')],
  ['openQuote', utf8('Name,Badge\n"Ann,1\nBo,2')],
  ['tooManyRows', utf8(`Name\n${'Ann\n'.repeat(MAX_ROWS + 1)}`)],
  ['tooLarge', Buffer.alloc(6 * 1024 * 1024, 65)],
])('is refused: %s', (code, bytes) => expect(() => sheetsOfFile(bytes)).toThrow(code));

test('in an export, text stays text, and it reads back the same', () => {
  const csv = toCsv([
    ['Name', 'Badge', 'Score'],
    ['=1+1', '007', 92.5],
    ['<b>김</b>', '', 0],
  ]);
  expect(csv).toBe('\ufeffName,Badge,Score\r\n\'=1+1,"=""007""",92.5\r\n<b>김</b>,,0\r\n');
  expect(read(utf8(csv))).toEqual([['=1+1/007', '<b>김</b>']]);
});

describe('a short list keeps its letters', () => {
  test.each([
    ['windows-1252', 'Hélène Muñoz'],
    ['windows-1252', 'Šimon O’Neil'],
    ['windows-1250', 'Paweł Dąbrowski'],
    ['euc-kr', '박서연'],
    ['gb18030', '刘洋'],
    ['big5', '林淑芬'],
  ])('in %s: %s', (encoding, name) =>
    expect(read(encode(`Name,Badge\r\n${name},7\r\n`, encoding))[0]).toEqual([`${name}/7`]),
  );

  test.each(Object.entries(ENCODINGS))('in %s', (_name, save) =>
    expect(read(save('Name,Badge\n박서연 Zoë,7'))).toEqual([['박서연 Zoë/7']]),
  );

  test('Japanese headings decide their encoding', () =>
    expect(read(encode('氏名,社員番号\n鈴木 さくら,7', 'shift_jis'))).toEqual([['鈴木 さくら/7']]));

  test('Czech names that are also sound as Western ones are offered both ways', () =>
    expect(read(encode('Name\nJiří Dvořák', 'windows-1250'))).toContainEqual(['Jiří Dvořák']));

  test('an encoding can be given', () => {
    expect(sheetsOfFile(encode('Name\nОлег', 'windows-1251'), 'windows-1251').map(people)).toEqual([['Олег']]);
    expect(() => sheetsOfFile(encode('Name\nZoë Ng', 'windows-1252'), 'utf-8')).toThrow('wrongEncoding');
  });
});
