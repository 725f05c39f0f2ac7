import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import config from '../../.config/imports.js';

// Wrong imports are planted in a copy of the real source, so a rule that no longer matches its folder fails here.
const root = resolve(import.meta.dirname, '../..');
const project = mkdtempSync(join(tmpdir(), 'dragon-head-imports-'));

const GAMES = readdirSync(join(root, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `src/games/${name}`);

/** The layers as the architecture page gives them, from the bottom up. */
const ORDER =
  'engine | formats i18n | study certify | school | storage | felt ui | game-api | play | games | features | server | app cli'
    .split(' | ')
    .map((line) => line.split(' '));

function place(folder: string): string {
  return folder === 'games' ? 'src/games/pai-gow/ui' : `src/${folder}`;
}

/** The rule that must object, the folder or file that imports, and the folder or package that it imports. */
const WRONG = [
  ...ORDER.flatMap((line, index) =>
    line.flatMap((from) =>
      ORDER.slice(index + 1)
        .flat()
        .map((to) => ['layers', place(from), place(to)]),
    ),
  ),
  ['every-folder-has-a-layer', 'src/screens', 'src/engine'],
  ['felt-has-no-screens', 'src/felt', 'src/ui'],
  ['records-and-files-have-no-words', 'src/formats', 'src/i18n'],
  ['records-and-files-have-no-words', 'src/certify', 'src/i18n'],
  ['idb-only-in-storage', 'src/features/home', 'idb'],
  ['games-load-lazily', 'src/app/main.ts', 'src/games/pai-gow/rules'],
  ['games-load-lazily', 'src/app/games.ts', 'src/games/pai-gow/rules'],
  ['cli-has-no-browser', 'src/cli', 'src/felt'],
  ['cli-has-no-browser', 'src/cli', 'src/features/home'],
  ['cli-has-no-browser', 'src/server', 'src/storage'],
  ['cli-has-no-browser', 'src/server', 'src/features/home'],
  ['only-the-cli-imports-the-server', 'src/app', 'src/server'],
  ['nothing-imports-the-cli', 'src/app', 'src/cli'],
  ['phaser-only-on-the-felt', 'src/play', 'phaser'],
  ['pure-code-uses-pure-packages', 'src/engine', 'idb'],
  ['definition-is-pure', 'src/games/pai-gow/shift/procedure', 'src/games/pai-gow/shift/table'],
  ['every-import-resolves', 'src/engine', './nowhere'],
  ...GAMES.flatMap((game, index) => [
    ['rules-use-engine', `${game}/rules`, `${game}/procedure`],
    ['procedure-uses-rules', `${game}/procedure`, `${game}/table`],
    ['procedure-uses-rules', `${game}/procedure`, 'src/i18n'],
    ['course-uses-procedure', `${game}/course`, `${game}/table`],
    ['definition-is-pure', `${game}/definition.ts`, `${game}/table`],
    ['definition-is-pure', `${game}/definition.ts`, `${game}/ui`],
    ['table-uses-procedure', `${game}/table`, 'src/ui'],
    ['no-game-imports-another', `${game}/ui`, `${GAMES.at(index - 1)}/rules`],
    ['only-app-and-cli-import-a-game', 'src/features/home', `${game}/rules`],
    ['only-app-and-cli-import-a-game', 'src/server', `${game}/rules`],
    ['games-load-lazily', `${game}/ui/index.ts`, `${game}/rules`],
    ['cli-has-no-browser', 'src/cli', `${game}/table`],
    ['cli-has-no-browser', 'src/cli', `${game}/ui`],
    ['phaser-only-on-the-felt', `${game}/table`, 'phaser'],
    ['node-only-in-the-cli', `${game}/rules`, 'node:fs'],
    ...['rules', 'procedure', 'course'].map((pure) => ['pure-code-uses-pure-packages', `${game}/${pure}`, 'idb']),
  ]),
].map(([rule, from, to], index) => ({ rule, from, to, file: fileIn(from, `wrong-${index}`) }));

const RIGHT = [
  ['src/cli', 'node:fs'],
  ['src/felt/phaser', 'phaser'],
  ['src/features/home', 'src/play'],
  ...GAMES.flatMap((game) => [
    [`${game}/rules`, 'src/engine'],
    [`${game}/procedure`, `${game}/rules`],
    [`${game}/table`, `${game}/procedure`],
  ]),
].map(([from, to], index) => ({ from, to, file: fileIn(from, `right-${index}`) }));

const CYCLE = ['src/ui/there.ts', 'src/ui/back.ts'];

function fileIn(place: string, name: string): string {
  return place.endsWith('.ts') ? place : `${place}/${name}.ts`;
}

function addImport(file: string, specifier: string): void {
  appendFileSync(join(project, file), `\nimport '${specifier}';`);
}

function plant({ from, to, file }: { from: string; to: string; file: string }): void {
  const ours = to.startsWith('src/');
  for (const path of ours ? [from, to] : [from])
    if (!existsSync(join(project, path)))
      throw new Error(`There is no ${path}. Do the import rules know its new name?`);
  if (ours) appendFileSync(join(project, to, 'thing.ts'), '');
  addImport(file, ours ? `./${posix.relative(posix.dirname(file), to)}/thing` : to);
}

let run: { status: number | null; stdout: string };

beforeAll(() => {
  cpSync(join(root, 'src'), join(project, 'src'), { recursive: true });
  for (const beside of ['node_modules', 'assets', 'package.json'])
    symlinkSync(join(root, beside), join(project, beside), 'junction');
  mkdirSync(join(project, 'src/screens'));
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
  expect(run.stdout).toMatch(/no-cycles: src\/ui\/(there|back)\.ts/);
});

describe('the check of folders', () => {
  function check(files: Record<string, string>) {
    const cwd = mkdtempSync(join(project, 'folders-'));
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(join(cwd, 'src', posix.dirname(name)), { recursive: true });
      appendFileSync(join(cwd, 'src', name), text);
    }
    return spawnSync(process.execPath, [join(root, '.scripts/check-folder-cycles.js')], { cwd, encoding: 'utf8' });
  }
  const END = 'export type End = 1;';

  test.each([
    [
      'two folders, by a type',
      { 'a/x.ts': "import '../b/y';", 'b/z.ts': "import type { End } from '../a/w';", 'b/y.ts': END, 'a/w.ts': END },
    ],
    ['a folder and its subfolder', { 'a/x.ts': "import './b/y';", 'a/b/y.ts': "import '../w';", 'a/w.ts': END }],
    [
      'two folders, through their subfolders',
      { 'a/c/x.ts': "import '../../b/y';", 'b/d/z.ts': "import '../../a/w';", 'b/y.ts': END, 'a/w.ts': END },
    ],
  ])('refuses a cycle between %s, though no files are in one', (_, files) => {
    expect(check(files)).toMatchObject({ status: 1, stderr: expect.stringContaining('src/a/w.ts') });
  });

  test('passes imports that run one way', () => {
    expect(check({ 'a/x.ts': "import '../b/y';", 'b/y.ts': "import './c/z';", 'b/c/z.ts': END })).toMatchObject({
      status: 0,
      stderr: '',
    });
  });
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
