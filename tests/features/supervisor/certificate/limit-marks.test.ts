import { expect, test } from 'vitest';
import type { SheetMark, SheetPart } from '../../../../src/features/supervisor/certificate/content';
import { writeParts } from '../../../../src/features/supervisor/certificate/limit-marks';

function partOf(name: string, length: number, changes: Record<number, Partial<SheetMark>> = {}): SheetPart {
  const plain = { severity: '', did: '', due: '', outright: false, waived: null };
  const marks = Array.from({ length }, (_, i) => ({ ...plain, title: `${name}${i}`, ...changes[i] }));
  return { name, score: 0, unfinished: 0, marks };
}

async function sheetOf(...parts: SheetPart[]): Promise<string[]> {
  const lines: string[] = [];
  const write = (...written: string[]): Promise<void> => Promise.resolve(void lines.push(...written));
  await writeParts({ write: (line) => write(line) }, parts, ({ marks }) => write(...marks.map(({ title }) => title)));
  return lines;
}

test('a score sheet lists every mark of an ordinary result', async () => {
  expect(await sheetOf(partOf('a', 2), partOf('b', 0), partOf('c', 1))).toEqual(['a0', 'a1', 'c0']);
});

test('a score sheet lists 200 marks, keeps the waived and the fatal, and counts the rest', async () => {
  const lines = await sheetOf(partOf('a', 5000, { 4000: { waived: 'Jam' }, 4999: { outright: true } }), partOf('b', 3));
  expect(lines).toHaveLength(201);
  expect(lines.slice(194)).toEqual([
    ...['a194', 'a4000', 'a4999'],
    expect.stringContaining('leaves out 4803 more slips'),
    ...['b0', 'b1', 'b2'],
  ]);
});
