import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { grouped } from './measure';
import { beside, RELEASE_FOLDER } from './release';

/** The figures that the release's own benchmark prints too. */
const SHARED: readonly (readonly [what: string, pattern: RegExp])[] = [
  ['Hands set in a second', /Hands a second: ours ([\d,]+)/],
  ['Milliseconds for an audit of the Las Vegas way', /Audit of every hand, (?:from cold|las-vegas): ([\d,]+)/],
  ['Rounds replayed and scored in a second', /Replaying and scoring: ([\d,]+)/],
];

test('the engine', () => {
  const run = (cwd: string, ...script: string[]) => spawnSync(process.execPath, script, { cwd, encoding: 'utf8' });
  const release = run(RELEASE_FOLDER, '.scripts/bench-engine.js');
  const today = run(resolve(import.meta.dirname, '../..'), '.scripts/bench-in-node.js', 'engine');
  console.log(`${today.stdout}${today.stderr}`.trimEnd());
  for (const [what, pattern] of SHARED) {
    const read = (printed: string): number => Number(pattern.exec(printed)![1]!.replaceAll(',', ''));
    console.log(`${what}: ${beside({ today: read(today.stdout), release: read(release.stdout) }, grouped)}`);
  }
  expect(today.status).toBe(0);
});
