import type { Browser } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startSchool } from '../server/school-process';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { BUILT } from './support/site';
import { expect, test } from './support/test';

const root = resolve(import.meta.dirname, '../..');
const NOT_SOURCE = ['.git', '.cache', 'dist', 'node_modules'];
// What `npm test` sets for its own run would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix|command)|DRAGON_HEAD_)/.test(name),
  ),
);

let folder: string;
let source: string;

function run(cwd: string, command: string, ...args: string[]) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

test.describe.configure({ timeout: 900_000 });

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'dragon-head-install-'));
  source = join(folder, 'source');
  cpSync(root, source, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(root, path)) });
});

test.afterEach(() => rmSync(folder, { recursive: true }));

/** Installs the package in an empty folder, starts a school, serves the app with its own command, and deals a round by touch. */
async function installAndDeal(browser: Browser, from: string) {
  const empty = join(folder, 'empty');
  mkdirSync(empty);
  writeFileSync(join(empty, 'package.json'), '{}');
  run(empty, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', from);
  rmSync(source, { recursive: true });

  const script = join(empty, 'node_modules/.bin/dragon-head');
  const school = await startSchool({ folder: join(empty, 'school') }, { script, env: { DRAGON_HEAD_APP: undefined } });
  const health = await fetch(`${school.url}/api/health`).finally(() => school.stop());
  expect([health.status, school.setUpPath]).toEqual([200, expect.any(String)]);

  const server = spawn(script, ['serve', '--port', '0'], { cwd: empty, env });
  try {
    const [printed] = (await once(server.stdout, 'data')) as [Buffer];
    const baseURL = /http:\S+/.exec(String(printed))?.[0];
    expect(baseURL).toBeDefined();
    const page = await browser.newPage({ baseURL });
    const table = await RoundInPage.open(page, { seed: 'installed', shuffle: 'machine' });
    await new Dealer(table, await Touch.on(page)).dealUntil();
    await table.expectScore(100);
    await page.close();
  } finally {
    server.kill();
  }
}

test('installed from the packed tarball, it serves the app and a round can be dealt', async ({ browser }) => {
  // This packs the build that the other tests use. Installing from git shows that packing builds it.
  cpSync(join(root, 'dist/cli'), join(source, 'dist/cli'), { recursive: true });
  cpSync(BUILT, join(source, 'dist/app'), { recursive: true });
  run(source, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  await installAndDeal(
    browser,
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
    ),
  );
});

test('installed from a git URL, it serves the app and a round can be dealt', async ({ browser }) => {
  run(source, 'git', 'init');
  run(source, 'git', 'add', '.');
  run(source, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--message', 'The source');
  await installAndDeal(browser, `git+${pathToFileURL(source).href}`);
});
