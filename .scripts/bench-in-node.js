// Bundles a benchmark as the command is bundled, so that no test runner slows the code, and runs it.
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [name] = process.argv.slice(2);
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { ssr: `tests/bench/${name}.ts`, outDir: `.cache/bench/${name}`, target: 'node20' },
});
await import(pathToFileURL(`.cache/bench/${name}/${name}.js`).href);
