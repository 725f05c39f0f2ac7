import { ESLint } from 'eslint';
import { resolve } from 'node:path';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({
  cwd: resolve(import.meta.dirname, '../..'),
  overrideConfigFile: '.config/eslint.js',
  // These files are not on disk, so they have no type information.
  overrideConfig: ts.configs.disableTypeChecked,
});

async function objections(filePath: string, code: string): Promise<(string | null)[]> {
  const results = await eslint.lintText(code, { filePath });
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
}

const IMPURE = ['Math.random()', 'Date.now()', 'performance.now()', 'document.title', 'process.pid', 'globalThis.name'];

test.each(['engine', 'games/a/rules', 'games/a/procedure', 'games/a/course'])(
  '%s may use no DOM, Node, clock or unseeded chance',
  async (folder) => {
    const path = `src/${folder}/sample.ts`;
    for (const use of IMPURE) expect(await objections(path, `export const x = ${use};`), use).toHaveLength(1);
    expect(await objections(path, 'export const x: Readonly<Set<number>> = new Set([Math.PI]);')).toEqual([]);
  },
);

test('the screens may use the DOM and the clock', async () => {
  expect(await objections('src/ui/sample.ts', 'export const x = [Date.now(), document.title];')).toEqual([]);
});

test('return types are required in src, but not in tests', async () => {
  const code = 'export function one() { return 1; }';
  expect(await objections('src/ui/sample.ts', code)).toContain('@typescript-eslint/explicit-function-return-type');
  expect(await objections('tests/sample.ts', code)).toEqual([]);
});
