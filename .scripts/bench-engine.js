// Bundles the engine's benchmarks as the command is bundled, so that no test runner slows the code, and runs them.
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { ssr: 'tests/bench/engine.ts', outDir: '.cache/bench', target: 'node20' },
});
await import(pathToFileURL('.cache/bench/engine.js').href);
