import { findProgram } from './find-program.js';

/**
 * WebKitGTK's driver, which starts a browser of its own: the one named by `WEBKIT_DRIVER`, or else the one installed.
 * @returns {string | undefined}
 */
export function findWebKitDriver() {
  return findProgram(process.env.WEBKIT_DRIVER, ['WebKitWebDriver'], []);
}

/**
 * WebKitGTK has no headless mode, so it is given this display.
 * @returns {string | undefined}
 */
export function findXvfb() {
  return findProgram(process.env.XVFB, ['Xvfb'], []);
}
