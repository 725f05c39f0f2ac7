import { defineConfig } from '@playwright/test';
import { resolve } from 'node:path';
import { findChromium } from '../../.scripts/chromium.js';
import tests from '../browser/playwright.config';
import { ADDRESSES, RELEASE, RELEASE_FOLDER, RELEASE_PORT } from './release';

const release = {
  command: `node .scripts/build-release.js ${RELEASE} "${RELEASE_FOLDER}" && node "${RELEASE_FOLDER}/dist/cli/dragon-head.js" serve --port ${RELEASE_PORT}`,
  cwd: resolve(import.meta.dirname, '../..'),
  url: ADDRESSES.release,
  timeout: 600_000,
};

// Speed is measured in the whole browser, with none of the tests' short cuts.
export default defineConfig({
  ...tests,
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 600_000,
  reporter: 'list',
  use: { ...tests.use, actionTimeout: 0, serviceWorkers: 'allow', launchOptions: { executablePath: findChromium() } },
  webServer: [tests.webServer!, release].flat(),
});
