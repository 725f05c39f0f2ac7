import { expect, test } from 'vitest';
import { CODE_ALPHABET, plainCode, spacedCode } from '../../../src/school/access/codes';
import { presumeLine } from '../../../src/school/access/presumed-lines';

test('a code is read however it is typed, and has no characters that look alike', () => {
  expect(spacedCode('K7M4SBZVA')).toBe('K7M-4SB-ZVA');
  for (const typed of ['k7m-4sb-zva', ' K7M 4SB – ZVA\n', 'Ｋ７Ｍ４ＳＢＺＶＡ', 'K7M4582UA'])
    expect(plainCode(typed)).toBe('K7M4SBZVA');
  expect(plainCode(CODE_ALPHABET)).toBe(CODE_ALPHABET);
  for (const alike of ['0OQD', '1IL', '2Z', '5S', '8B', 'UV'])
    expect([...alike].filter((each) => CODE_ALPHABET.includes(each)).length).toBeLessThan(2);
});

const line = (name: string, badge: string, hasTablet = false) => ({ id: name, name, badge, group: 'g', hasTablet });
const roster = [line('Ann Lee', '007'), line('김민준', ''), line('Bo Chen', '12', true)];

test.each([
  ['lee, ann', '7', roster[0]],
  ['김 민준', '', roster[1]],
  ['Dee Park', '', 'newcomer'],
  ['Dee Park', '007', 'similar'],
  ['Anne Lee', '', 'similar'],
  ['Bo Chen', '12', 'hasTablet'],
])('a request from %s, with the badge “%s”, is presumed to be %j', (name, badge, presumed) => {
  const request = { id: 'r', name, badge };
  expect(presumeLine(request, [request], roster)).toBe(presumed);
});

test('two requests that may be from one person are both left to the supervisor', () => {
  const presumed = (...badges: string[]) => {
    const requests = badges.map((badge, i) => ({ id: String(i), name: 'Dee Park', badge }));
    return requests.map((request) => presumeLine(request, requests, roster));
  };
  expect(presumed('', '40')).toEqual(['twin', 'twin']);
  expect(presumed('40', '41')).toEqual(['newcomer', 'newcomer']);
});
