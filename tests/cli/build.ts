import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import type { TestProject } from 'vitest/node';

/** Builds the command once, for all of its tests. */
export default async function setUp(project: TestProject) {
  const outDir = mkdtempSync(join(tmpdir(), 'dragon-head-build-'));
  const root = resolve(import.meta.dirname, '../..');
  const rebuild = async () => void (await build({ root, mode: 'cli', logLevel: 'error', build: { outDir } }));
  await rebuild();
  project.onTestsRerun(rebuild);
  project.provide('builtCommand', outDir);
  return () => rmSync(outDir, { recursive: true });
}
