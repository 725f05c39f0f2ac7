import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { codeSplitting, compileHints } from './.config/build/chunks.ts';
import { compressed } from './.config/build/compressed.ts';
import { noPolicyInDevelopment } from './.config/build/dev-policy.ts';
import { appFiles, offline } from './.config/build/offline.ts';
import { olderBrowsers, TARGET } from './.config/build/older-browsers.ts';
import { LICENCES, packageFiles } from './.config/build/package-files.ts';
import { phaserCore } from './.config/build/phaser-core.ts';
import { plainExports } from './.config/build/plain-exports.ts';
import { translations } from './.config/build/translations.ts';

/** These open the app's one IndexedDB connection, so they cannot share a process, as others do in `npm run quick`. */
const STORES = [
  'tests/**/{*store,backup,formats}.test.ts',
  'tests/formats/house-sharing.test.ts',
  'tests/study/rounds.test.ts',
];

/** The school's tests run once on each database. */
const SERVER = ['tests/server/**/*.test.ts'];

/** The longest tests, and those that mock a module. `npm run quick` leaves them to `npm test`. */
const LONG = [
  'tests/**/{fuzz,monkey,coach,properties,competence,every-hand,every-move,reach,open-link,histories,mixed-houses,streams,imports,course-words}.test.ts',
];

/**
 * The home screen's own files list what to fetch ahead for each thing that they can open, and those lists count against
 * its size. So they are kept only for the way to a first card.
 */
function fetchAhead(file: string, needs: string[], { hostId }: { hostId: string }): string[] {
  const fromHome = /\/(index|base)-/.test(hostId);
  return !fromHome || /\/(up-next|round|translation)-/.test(file) ? needs : [];
}

const app: ViteUserConfig = {
  // Relative addresses let the built files work under any path of any static host.
  base: './',
  publicDir: 'assets/install',
  plugins: [
    translations(),
    phaserCore(),
    olderBrowsers(),
    compileHints(),
    packageFiles(),
    appFiles(),
    offline(),
    compressed(),
    noPolicyInDevelopment(),
    plainExports(),
  ],
  // A worker loads its polyfills with `import()`.
  worker: { format: 'es' },
  build: {
    target: TARGET,
    outDir: process.env.DRAGON_HEAD_APP ?? 'dist/app',
    emptyOutDir: true,
    license: { fileName: LICENCES },
    modulePreload: { resolveDependencies: fetchAhead },
    // Phaser is one large chunk, and loads only with a table.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      // Cutting fonts and writing the service worker are slow by nature.
      checks: { bundlerTimings: false },
      output: { codeSplitting: codeSplitting() },
    },
  },
  test: {
    // Left to itself, Vitest uses only one core of two.
    maxWorkers: '100%',
    setupFiles: ['tests/i18n/fail-on-missing-text.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    experimental: { fsModuleCache: true },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/cli', 'tests/server', ...STORES, ...LONG],
        },
      },
      { extends: true, test: { name: 'stores', include: STORES, exclude: SERVER } },
      { extends: true, test: { name: 'long', include: LONG, exclude: SERVER } },
      { extends: true, test: { name: 'sqlite', include: SERVER } },
      { extends: true, test: { name: 'postgres', include: SERVER, globalSetup: 'tests/server/postgres.ts' } },
      { extends: true, test: { name: 'command', include: ['tests/cli/*.test.ts'], globalSetup: 'tests/cli/build.ts' } },
    ],
  },
};

// One file with its libraries inside, except libsql, which is native code.
const cli: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    emptyOutDir: false,
    license: { fileName: LICENCES },
    rolldownOptions: {
      output: { entryFileNames: 'dragon-head.js', banner: '#!/usr/bin/env node', codeSplitting: false },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? cli : app));
