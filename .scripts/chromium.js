import { findProgram } from './find-program.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const OFF_PATH = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * The browser named by `CHROMIUM`, or else the first one installed.
 * @returns {string | undefined}
 */
export function findChromium() {
  return findProgram(process.env.CHROMIUM, COMMANDS, OFF_PATH);
}

/**
 * Chromium without its windows and toolbars, which opens a page in far less time. `CHROMIUM` overrules it.
 * @returns {string | undefined}
 */
export function findHeadlessShell() {
  return process.env.CHROMIUM ? undefined : findProgram(undefined, ['chromium-headless-shell'], []);
}
