// Runs `npm ci` unless the packages are already there in the locked versions, so that a second start needs no network.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

const { packages } = readJson('package-lock.json');
const installed = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
});

if (!installed) {
  // Skipping scripts skips `prepare`: whoever called this builds what they need.
  const npm = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: 'inherit',
    shell: true,
  });
  process.exit(npm.status ?? 1);
}
