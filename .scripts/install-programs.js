// Makes sure that the tests have their `browsers` or their `databases`. It installs Debian's when one is missing and that needs no password.
import { spawnSync } from 'node:child_process';
import { findChromium, findHeadlessShell } from './chromium.js';
import { findFirefox } from './firefox.js';
import { findPostgres } from './postgres.js';
import { findWebKitDriver, findXvfb } from './webkit.js';

const BROWSERS = [
  { name: 'Chromium or Chrome', debian: 'chromium', variable: 'CHROMIUM', find: findChromium },
  { name: 'Firefox', debian: 'firefox-esr', variable: 'FIREFOX', find: findFirefox },
  {
    name: 'WebKitGTK’s driver',
    debian: 'webkit2gtk-driver',
    variable: 'WEBKIT_DRIVER',
    find: findWebKitDriver,
    linuxOnly: true,
  },
  { name: 'Xvfb', debian: 'xvfb', variable: 'XVFB', find: findXvfb, linuxOnly: true },
];

const DATABASES = [{ name: 'PostgreSQL', debian: 'postgresql', variable: 'POSTGRES', find: findPostgres }];

const forBrowsers = process.argv[2] === 'browsers';

/** @param {string[]} args */
function apt(...args) {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const [command = '', ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  return spawnSync(command, rest, { stdio: 'inherit' }).status === 0;
}

// WebKitGTK is made only for Linux, and its test is skipped elsewhere.
const needed = (forBrowsers ? BROWSERS : DATABASES).filter(
  ({ linuxOnly }) => !linuxOnly || process.platform === 'linux',
);
const wanted = needed.filter(({ find, variable }) => !find() && !process.env[variable]).map(({ debian }) => debian);
if (wanted.length > 0 && spawnSync('apt-get', ['--version']).status === 0) {
  console.log(`The tests need ${wanted.join(' and ')}. Installing with apt-get.`);
  const fonts = forBrowsers ? ['fonts-dejavu-core'] : [];
  if (apt('update')) apt('install', '--yes', '--no-install-recommends', ...wanted, ...fonts);
}

// The tests run without it, only more slowly.
const SHELL = 'chromium-headless-shell';
const offered = () => spawnSync('apt-cache', ['show', SHELL]).status === 0;
if (forBrowsers && !findHeadlessShell() && !process.env.CHROMIUM && offered())
  apt('install', '--yes', '--no-install-recommends', SHELL);

for (const { name, debian, variable } of needed.filter(({ find }) => !find())) {
  console.error(
    process.env[variable]
      ? `${variable} is set to ${process.env[variable]}, and there is no such program.`
      : `The tests need ${name}. Install it (on Debian: sudo apt-get install ${debian}), or set ${variable} to its path.`,
  );
  process.exitCode = 1;
}
