import { expect, test } from 'vitest';
import { compareLines, linesById } from '../../src/engine/compare-lines';
import type { Advice } from '../../src/engine/game';

const line = (id: string, variant = 'usual'): Advice => ({ id, step: id, key: id, facts: { case: variant } });
const from = linesById([line('shuffle'), line('cut'), line('deal'), line('pay')]);
const to = linesById([line('shuffle'), line('burn'), line('deal', 'by-turns'), line('pay')]);

test('added and changed lines come in the new order, and dropped lines come last', () => {
  expect(compareLines(from, to)).toEqual([
    { step: 'burn', from: null, to: line('burn') },
    { step: 'deal', from: line('deal'), to: line('deal', 'by-turns') },
    { step: 'cut', from: line('cut'), to: null },
  ]);
});

test('a game can say which lines count as the same', () => {
  expect(compareLines(from, to, () => true).map(({ step }) => step)).toEqual(['burn', 'cut']);
});
