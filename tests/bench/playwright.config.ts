import { defineConfig } from '@playwright/test';
import { findChromium } from '../../.scripts/chromium.js';
import tests from '../browser/playwright.config';

// Speed is measured in the whole browser, with none of the tests' short cuts.
export default defineConfig({
  ...tests,
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 600_000,
  reporter: 'list',
  use: { ...tests.use, actionTimeout: 0, serviceWorkers: 'allow', launchOptions: { executablePath: findChromium() } },
});
