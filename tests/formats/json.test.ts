import { gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { validate } from '../../src/formats/json';
import { parseJsonFile } from '../../src/formats/json-file';
import { ENCODINGS } from './encodings';
import { errorMessageOf } from './error-message';

const nested = (depth: number) => Buffer.from('['.repeat(depth) + ']'.repeat(depth));

test.each(Object.entries(ENCODINGS))('JSON is read from %s', (_, encode) => {
  expect(parseJsonFile(encode('{\r\n"seed": "龍 ♠"\r\n}\r\n'))).toEqual({ seed: '龍 ♠' });
});

test.each([
  ['nothing', Buffer.from(' \n'), 'empty'],
  ['half a file', Buffer.from('{"seed":'), 'not JSON'],
  ['half a string', Buffer.from('{"a": 1,\n"se'), 'cut short'],
  ['a comma too many', Buffer.from('[\n1,\n2,\n\n]'), 'line 3,'],
  ['a comma too few', Buffer.from('{\r\n"a": "\\"]"\r\n"b": 2\r\n}'), 'line 2,'],
  ['a bracket left open', Buffer.from('{\n"a": [1,\n"b": 2\n}'), 'line 3,'],
  ['a comment', Buffer.from('{\n// mine\n"a": 1}'), 'line 2,'],
  ['a curly quote', Buffer.from('{\n"a": 1,\n“b”: 2\n}'), 'line 3,'],
  ['endless escapes', Buffer.from(`["${'\\n'.repeat(2_000_000)}`), 'cut short'],
  ['a certificate', Buffer.from('%PDF-1.7'), 'This is a PDF'],
  ['a backup', gzipSync('{}'), 'such as a backup'],
  ['a picture', Buffer.from([0xff, 0xd8, 0xff, 0xe0]), 'not text'],
  ['a byte over 4 MB', Buffer.from('1'.padEnd(4 * 1024 * 1024 + 1)), 'limit of 4 MB'],
  ['33 levels', nested(33), 'more than 32 levels'],
  ['200,000 levels', nested(200_000), 'more than 32 levels'],
])('%s is refused', (_, bytes, cause) => {
  expect(errorMessageOf(() => parseJsonFile(bytes))).toContain(cause);
});

test('a file at the limits is read', () => {
  expect(parseJsonFile(Buffer.from('1'.padEnd(4 * 1024 * 1024)))).toBe(1);
  expect(parseJsonFile(nested(32))).toHaveLength(1);
});

const schema = v.object({
  seat: v.strictObject({ bet: v.pipe(v.number(), v.integer(), v.maxValue(10), v.multipleOf(2)) }),
});

test.each([
  [{}, '"seat.bet" is missing.'],
  [{ bet: '2' }, '"seat.bet" should be number, not "2".'],
  [{ bet: 2.5 }, '"seat.bet" should be a whole number, not 2.5.'],
  [{ bet: 12 }, '"seat.bet" is out of range: it should be <=10, not 12.'],
  [{ bet: 3 }, '"seat.bet" should be a multiple of 2, not 3.'],
  [{ bet: 2, tip: 1 }, '"seat.tip" is not a field that this file can have.'],
])('%j is refused with the field and the cause', (seat, words) => {
  expect(errorMessageOf(() => validate(schema, { seat }))).toBe(words);
});

test('a choice is listed plainly, however its schema is nested', () => {
  const choice = v.object({ type: v.union([v.literal('deal'), v.picklist(['cut', 'wait'])]) });
  expect(errorMessageOf(() => validate(choice, { type: 'Cut' }))).toBe(
    '"type" should be one of "deal", "cut", "wait", not "Cut".',
  );
});

test('a refusal quotes only the start of a long value', () => {
  expect(errorMessageOf(() => validate(schema, { seat: 'x'.repeat(10_000) })).length).toBeLessThan(150);
});
