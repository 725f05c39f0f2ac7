import { expect, test } from 'vitest';
import { changedWords } from '../../src/ui/changed-words';

test.each([
  ['Count counter-clockwise, then follow [clockwise].', 'Count counter-clockwise, then follow counter-clockwise.'],
  ['Refuse any under [$1,000.50] or over $5,000.', 'Refuse any under $5 or over $5,000.'],
  ['Riffle, strip[, cut].', 'Riffle, strip.'],
  ['Riffle, strip.', 'Riffle, strip, cut.'],
  ['其余各叠[顺]时针依次派出。', '其余各叠逆时针依次派出。'],
  ['[Wholly new.]', ''],
])('%s', (expected, other) => {
  const runs = changedWords(expected.replace(/[[\]]/g, ''), other);
  expect(runs.map(({ text, changed }) => (changed ? `[${text}]` : text)).join('')).toBe(expected);
});
