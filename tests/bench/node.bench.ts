import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';

function run(name: string): void {
  const cwd = resolve(import.meta.dirname, '../..');
  const { stdout, stderr, status } = spawnSync(process.execPath, ['.scripts/bench-in-node.js', name], { cwd });
  console.log(`${stdout}${stderr}`.trimEnd());
  expect(status).toBe(0);
}

test('the engine', () => run('engine'));

test('simulated dealers sit the exams', () => {
  test.setTimeout(0);
  run('dealers');
});
