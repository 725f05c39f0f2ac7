import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';

test('the engine', () => {
  const cwd = resolve(import.meta.dirname, '../..');
  const { stdout, stderr, status } = spawnSync(process.execPath, ['.scripts/bench-engine.js'], { cwd });
  console.log(`${stdout}${stderr}`.trimEnd());
  expect(status).toBe(0);
});
