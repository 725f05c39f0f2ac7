import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import config from '../../.config/imports.js';

// Wrong imports are planted in a copy of the real source, so a rule that no longer matches its folder fails here.
const root = resolve(import.meta.dirname, '../..');
const project = mkdtempSync(join(tmpdir(), 'dragon-head-imports-'));

const GAMES = readdirSync(join(root, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `src/games/${name}`);

/** The rule that must object, the folder or file that imports, and the folder or package that it imports. */
const WRONG = [
  ['engine-stands-alone', 'src/engine', 'src/games/pai-gow/rules'],
  ['felt-knows-no-game', 'src/felt', 'src/games/pai-gow/rules'],
  ['text-uses-engine', 'src/text', 'src/screens'],
  ['formats-use-engine', 'src/formats', 'src/storage'],
  ['storage-knows-no-game', 'src/storage', 'src/games/pai-gow/procedure'],
  ['rules-of-records-know-no-storage', 'src/study', 'src/games/pai-gow/course'],
  ['rules-of-records-know-no-storage', 'src/certify', 'src/games/pai-gow/procedure'],
  ['rules-of-records-know-no-storage', 'src/certify', 'src/storage'],
  ['idb-only-in-storage', 'src/screens', 'idb'],
  ['app-finds-games-in-the-list', 'src/app/main.ts', 'src/games/pai-gow/rules'],
  ['games-load-lazily', 'src/app/games.ts', 'src/games/pai-gow/rules'],
  ['cli-has-no-browser', 'src/cli', 'src/felt'],
  ['cli-has-no-browser', 'src/cli', 'src/screens'],
  ['nothing-imports-the-cli', 'src/screens', 'src/cli'],
  ['phaser-only-on-the-felt', 'src/screens', 'phaser'],
  ['pure-code-uses-pure-packages', 'src/engine', 'idb'],
  ['every-import-resolves', 'src/engine', './nowhere'],
  ...GAMES.flatMap((game, index) => [
    ['rules-use-engine', `${game}/rules`, `${game}/procedure`],
    ['procedure-uses-rules', `${game}/procedure`, `${game}/table`],
    ['procedure-uses-rules', `${game}/procedure`, 'src/text'],
    ['course-uses-procedure', `${game}/course`, `${game}/table`],
    ['table-uses-procedure', `${game}/table`, 'src/screens'],
    ['no-game-imports-another', `${game}/screens`, `${GAMES.at(index - 1)}/rules`],
    ['app-finds-games-in-the-list', 'src/screens', `${game}/rules`],
    ['games-load-lazily', `${game}/entry.ts`, `${game}/rules`],
    ['cli-has-no-browser', `${game}/command.ts`, `${game}/table`],
    ['cli-has-no-browser', `${game}/command.ts`, `${game}/screens`],
    ['node-only-in-the-cli', `${game}/rules`, 'node:fs'],
    ...['rules', 'procedure', 'course'].map((pure) => ['pure-code-uses-pure-packages', `${game}/${pure}`, 'idb']),
  ]),
].map(([rule, from, to], index) => ({ rule, from, to, file: fileIn(from, `wrong-${index}`) }));

const RIGHT = [
  ['src/cli', 'node:fs'],
  ...GAMES.flatMap((game) => [
    [`${game}/rules`, 'src/engine'],
    [`${game}/procedure`, `${game}/rules`],
    [`${game}/table`, `${game}/procedure`],
    [`${game}/table`, 'phaser'],
  ]),
].map(([from, to], index) => ({ from, to, file: fileIn(from, `right-${index}`) }));

const CYCLE = ['src/screens/there.ts', 'src/screens/back.ts'];

function fileIn(place: string, name: string): string {
  return place.endsWith('.ts') ? place : `${place}/${name}.ts`;
}

function addImport(file: string, specifier: string): void {
  appendFileSync(join(project, file), `\nimport '${specifier}';`);
}

function plant({ from, to, file }: { from: string; to: string; file: string }): void {
  const ours = to.startsWith('src/');
  for (const place of ours ? [from, to] : [from])
    if (!existsSync(join(root, place))) throw new Error(`There is no ${place}. Do the import rules know its new name?`);
  if (ours) appendFileSync(join(project, to, 'thing.ts'), '');
  addImport(file, ours ? `./${posix.relative(posix.dirname(file), to)}/thing` : to);
}

let run: { status: number | null; stdout: string };

beforeAll(() => {
  cpSync(join(root, 'src'), join(project, 'src'), { recursive: true });
  for (const beside of ['node_modules', 'assets', 'package.json'])
    symlinkSync(join(root, beside), join(project, beside), 'junction');
  [...WRONG, ...RIGHT].forEach(plant);
  addImport(CYCLE[0], './back');
  addImport(CYCLE[1], './there');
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

test.each(WRONG)('$rule stops $from importing $to', ({ rule, file, to }) => {
  const objections = run.stdout.split('\n').filter((line) => line.includes(`${rule}: ${file} → `));
  expect(objections.join('\n')).toContain(to.replace('node:', ''));
});

test('two files may not import each other', () => {
  expect(run.stdout).toMatch(/no-cycles: src\/screens\/(there|back)\.ts/);
});

test('every rule is tried here', () => {
  const tried = new Set([...WRONG.map(({ rule }) => rule), 'no-cycles']);
  expect(tried).toEqual(new Set(config.forbidden.map(({ name }) => name)));
});

test('imports in the right direction pass, and so does all that was not planted', () => {
  const planted = new Set([...WRONG.map(({ file }) => file), ...CYCLE]);
  const blamed = [...run.stdout.matchAll(/error [\w-]+: (\S+)/g)].map(([, file]) => file);
  expect(blamed.length).toBeGreaterThan(WRONG.length);
  expect(blamed.filter((file) => !planted.has(file))).toEqual([]);
});
