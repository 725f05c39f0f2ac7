import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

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
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  /** @param {string} command */
  const onPath = (command) => folders.map((folder) => join(folder, command));
  const chosen = process.env.CHROMIUM;
  const candidates = chosen ? [...onPath(chosen), chosen] : [...COMMANDS.flatMap(onPath), ...OFF_PATH];
  return candidates.find((path) => existsSync(path));
}
