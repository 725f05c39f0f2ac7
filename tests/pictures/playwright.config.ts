import { defineConfig } from '@playwright/test';
import tests from '../browser/playwright.config';

// Makes the manual's pictures, in docs/pictures. `npm run pictures -- --grep roster` makes only some.
export default defineConfig({
  ...tests,
  testMatch: '*.pictures.ts',
  workers: 2,
  timeout: 900_000,
  reporter: 'list',
  use: { ...tests.use, locale: 'en-US', timezoneId: 'UTC' },
});
