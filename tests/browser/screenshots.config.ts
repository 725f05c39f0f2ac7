import { defineConfig } from '@playwright/test';
import tests from './playwright.config';

export default defineConfig(tests, { testMatch: '*screenshots.ts', fullyParallel: true, timeout: 300_000 });
