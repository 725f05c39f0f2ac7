import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileNameOf } from '../../src/ui/file-name';

test.each([
  ['สมศักดิ์ ใจดี', 'สมศักดิ์_ใจดี'],
  ['प्रिया शर्मा', 'प्रिया_शर्मा'],
  ['Nguyễn Thị'.normalize('NFD'), 'Nguyễn_Thị'],
  ['مُحَمَّد', 'مُحَمَّد'.normalize('NFC')],
  ['../a/b: ❤️ c?', '_a_b_c_'],
])('%s keeps its letters and their marks', (title, name) => {
  expect(fileNameOf(title, 'pdf')).toBe(`${name}.pdf`);
});

test.each(['-2026-03-09', '-2026-03-09-0a1b2c3d', '-0a1b2c3d', ''])('a long name keeps the ending "%s"', (ending) => {
  // The letter and its vowel take six bytes between them.
  const room = Math.floor((180 - `${ending}.json`.length) / 6);
  expect(fileNameOf('कि'.repeat(100) + ending, 'json')).toBe(`${'कि'.repeat(room)}${ending}.json`);
});

test('any name fits, and has no broken character', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (title) => {
      const name = fileNameOf(`${'𠮷'.repeat(30)}${title}-2026-03-09`, 'pdf');
      expect(Buffer.byteLength(name)).toBeLessThanOrEqual(180);
      expect(name).toMatch(/^[\p{L}\p{M}\p{N}_-]+-2026-03-09\.pdf$/u);
    }),
    { seed: 1 },
  );
});
