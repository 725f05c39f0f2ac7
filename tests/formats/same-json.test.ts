import { expect, test } from 'vitest';
import { sameJson } from '../../src/formats/same-json';

test.each([
  [{ a: 1, b: [2] }, { b: [2], a: 1 }, true],
  [{ a: [{ b: undefined }] }, { a: [{}] }, true],
  [{ a: null }, {}, false],
  [undefined, null, false],
  [[], {}, false],
  [[1, 2], [2, 1], false],
])('%j and %j are the same JSON: %s', (a, b, expected) => {
  expect([sameJson(a, b), sameJson(b, a)]).toEqual([expected, expected]);
});
