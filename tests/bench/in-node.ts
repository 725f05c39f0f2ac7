import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs one of the benchmarks that need no browser, and gives its exit status. */
export function runInNode(name: string): number | null {
  const cwd = resolve(import.meta.dirname, '../..');
  return spawnSync(process.execPath, ['.scripts/bench-in-node.js', name], { cwd, stdio: 'inherit' }).status;
}
