import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const root = resolve(import.meta.dirname, '../..');

// The rule that must object, a folder under src, and what a file there imports.
const WRONG = [
  ['engine-stands-alone', 'engine', 'src/games/a/rules'],
  ['rules-use-engine', 'games/a/rules', 'src/games/a/procedure'],
  ['procedure-uses-rules', 'games/a/procedure', 'src/games/a/table'],
  ['procedure-uses-rules', 'games/a/procedure', 'src/text'],
  ['course-uses-procedure', 'games/a/course', 'src/games/a/table'],
  ['table-uses-procedure', 'games/a/table', 'src/screens'],
  ['felt-knows-no-game', 'felt', 'src/games/a/rules'],
  ['text-uses-engine', 'text', 'src/screens'],
  ['records-know-no-game', 'records', 'src/games/a/procedure'],
  ['no-game-imports-another', 'games/b/screens', 'src/games/a/rules'],
  ['app-finds-games-in-the-list', 'screens', 'src/games/a/rules'],
  ['cli-has-no-browser', 'cli', 'src/felt'],
  ['nothing-imports-the-cli', 'screens', 'src/cli'],
  ['phaser-only-on-the-felt', 'screens', 'phaser'],
  ['node-only-in-the-cli', 'games/a/rules', 'node:fs'],
  ['pure-code-uses-pure-packages', 'engine', 'idb'],
  ['every-import-resolves', 'engine', './nowhere'],
] as const;

const RIGHT = [
  ['games/a/rules', 'src/engine'],
  ['games/a/procedure', 'src/games/a/rules'],
  ['games/a/table', 'src/games/a/procedure'],
  ['games/a/table', 'phaser'],
  ['cli', 'node:fs'],
] as const;

const project = mkdtempSync(join(tmpdir(), 'dragon-head-imports-'));
let run: { status: number | null; stdout: string };

function write(path: string, code: string): void {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), code);
}

function writeImporter(folder: string, name: string, target: string): void {
  const ours = target.startsWith('src/');
  if (ours) write(`${target}/thing.ts`, 'export const thing: number = 1;');
  const specifier = ours ? `./${relative(`src/${folder}`, target).replaceAll('\\', '/')}/thing` : target;
  write(`src/${folder}/${name}.ts`, `import * as used from '${specifier}'; export const all: unknown = used;`);
}

beforeAll(() => {
  symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'), 'junction');
  WRONG.forEach(([, folder, target], index) => writeImporter(folder, `wrong-${index}`, target));
  RIGHT.forEach(([folder, target], index) => writeImporter(folder, `right-${index}`, target));
  write('src/games/list.ts', "export { thing } from './a/rules/thing';");
  const cruiser = join(root, 'node_modules/.bin/depcruise');
  run = spawnSync(process.execPath, [cruiser, '--config', join(root, '.config/imports.js'), 'src'], {
    cwd: project,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
});

afterAll(() => rmSync(project, { recursive: true }));

test('wrong imports fail the check', () => {
  expect(run.status).toBeGreaterThan(0);
});

test.each(WRONG.map((row, index) => [...row, index] as const))('%s stops %s importing %s', (rule, folder, _, index) => {
  expect(run.stdout).toContain(`${rule}: src/${folder}/wrong-${index}.ts`);
});

test('the list of games may not load one eagerly', () => {
  expect(run.stdout).toContain('games-load-lazily: src/games/list.ts');
});

test('imports in the right direction pass', () => {
  expect(run.stdout).not.toContain('right-');
});
