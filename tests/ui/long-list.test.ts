import { expect, test } from 'vitest';
import { firstPageSize } from '../../src/ui/long-list';

test('the lists of a page share 50 marks, and none is left empty', () => {
  expect([20, 30].map((count) => firstPageSize(count, 50))).toEqual([20, 30]);
  expect([4000, 999, 1].map((count) => firstPageSize(count, 5000))).toEqual([40, 10, 1]);
});
