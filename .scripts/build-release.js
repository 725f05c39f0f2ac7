// Builds the first release from this repository's history, so that the benchmarks can run beside it. It is built once.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';

const [commit, folder] = process.argv.slice(2);

if (!existsSync(`${folder}/dist/cli/dragon-head.js`)) {
  mkdirSync(folder, { recursive: true });
  execSync('tar -x', { cwd: folder, input: execSync(`git archive ${commit}`, { maxBuffer: Infinity }) });
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build', { cwd: folder });
}
