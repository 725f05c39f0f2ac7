import { expect, test } from 'vitest';
import type { Mark, Severity } from '../../src/engine/mark';
import { secondTryAt } from '../../src/engine/take-over';

const mark = (id: string, step: string, severity: Severity = 'critical'): Mark => ({
  id,
  step,
  severity,
  action: 9,
  facts: {},
});

test.each<[string, Mark[], string]>([
  ['no slips', [], 'put-right'],
  ['a slip in another step', [mark('house-way', 'set')], 'put-right'],
  ['the same slip', [mark('wrong-pay', 'settle'), mark('wrong-result', 'settle')], 'again'],
  ['another slip in its step', [mark('wrong-pay', 'settle')], 'another'],
])('a wrong result that is taken over with %s', (_since, since, outcome) => {
  expect(secondTryAt(mark('wrong-result', 'settle'), since)).toBe(outcome);
});

test('a folded hand that is left uncounted was not opened again', () => {
  expect(secondTryAt(mark('fold', 'settle', 'major'), [mark('fold', 'settle', 'minor')])).toBe('another');
});
