import { expect, test } from '@playwright/test';
import { runInNode } from './in-node';

test('simulated dealers sit the exams', () => {
  test.setTimeout(0);
  expect(runInNode('dealers')).toBe(0);
});
