import { defineConfig } from '@playwright/test';
import { resolve } from 'node:path';
import { findChromium, findHeadlessShell } from '../../.scripts/chromium.js';

const root = resolve(import.meta.dirname, '../..');

// To run beside another copy of these tests, give each its own DRAGON_HEAD_PORT, and its own DRAGON_HEAD_APP: the
// folder that `npm run build:app` writes and `serve` reads.
const port = Number(process.env.DRAGON_HEAD_PORT ?? 4817);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: '.',
  testMatch: '**/*.spec.ts',
  outputDir: resolve(root, `.cache/browser-${port}`),
  fullyParallel: true,
  // A touch waits for the next frame, so two workers would leave two cores idle for part of the time.
  workers: 3,
  // Nothing here is timed, so the waits are long enough for a slow or busy machine.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  retries: process.env.CI ? 1 : 0,
  reporter: [['list'], [resolve(import.meta.dirname, 'support/second-tries.ts')]],
  use: {
    baseURL,
    hasTouch: true,
    actionTimeout: 30_000,
    viewport: { width: 1180, height: 820 },
    // Keeping the whole app for use offline takes longer than most tests. Those that need it allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findHeadlessShell() ?? findChromium() },
  },
  webServer: { command: `node dist/cli/dragon-head.js serve --port ${port}`, cwd: root, url: baseURL },
});
