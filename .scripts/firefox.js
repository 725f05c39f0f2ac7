import { findProgram } from './find-program.js';

const OFF_PATH = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/**
 * The browser named by `FIREFOX`, or else the first one installed.
 * @returns {string | undefined}
 */
export function findFirefox() {
  return findProgram(process.env.FIREFOX, ['firefox-esr', 'firefox'], OFF_PATH);
}
