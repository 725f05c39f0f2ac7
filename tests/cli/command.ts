import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject } from 'vitest';

export type Result = SpawnSyncReturns<string>;

/** Puts the built command in a folder of its own, away from `node_modules`, as it is once installed. */
export function useCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'dragon-head-cli-'));
  const script = join(folder, 'cli/dragon-head.js');
  const env = { ...process.env, DRAGON_HEAD_APP: undefined };

  beforeAll(() => {
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    cpSync(inject('builtCommand'), join(folder, 'cli'), { recursive: true });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const run = (args: string[], input: string | Buffer = ''): Result =>
    spawnSync(process.execPath, [script, ...args], { input, env, cwd: folder, encoding: 'utf8', timeout: 20_000 });
  return { folder, script, env, run };
}

export function expectRefused({ status, stderr }: Result, cause: string): void {
  expect(stderr).toMatch(/^dragon-head: [^\n]+\n$/);
  expect(stderr).toContain(cause);
  expect(status).toBe(2);
}

export function outputOf({ status, stdout, stderr }: Result): string {
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}
