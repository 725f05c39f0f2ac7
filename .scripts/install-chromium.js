// Makes sure that the browser tests have a Chromium, installing Debian's when there is none and that needs no password.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

/** @param {string[]} args */
function apt(...args) {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const [command = '', ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  return spawnSync(command, rest, { stdio: 'inherit' }).status === 0;
}

if (!findChromium() && !process.env.CHROMIUM && spawnSync('apt-get', ['--version']).status === 0) {
  console.log('The browser tests need Chromium. Installing it with apt-get.');
  if (apt('update')) apt('install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core');
}

if (!findChromium()) {
  console.error(
    process.env.CHROMIUM
      ? `CHROMIUM is set to ${process.env.CHROMIUM}, and there is no such program.`
      : 'The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path.',
  );
  process.exit(1);
}
