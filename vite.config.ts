import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { compressed } from './.config/build/compressed.ts';
import { noPolicyInDevelopment } from './.config/build/dev-policy.ts';
import { offline } from './.config/build/offline.ts';
import { LICENCES, packageFiles } from './.config/build/package-files.ts';
import { translations } from './.config/build/translations.ts';

const app: ViteUserConfig = {
  // Relative addresses let the built files work under any path of any static host.
  base: './',
  publicDir: 'assets/install',
  plugins: [translations(), packageFiles(), offline(), compressed(), noPolicyInDevelopment()],
  build: {
    outDir: process.env.DRAGON_HEAD_APP ?? 'dist/app',
    emptyOutDir: true,
    license: { fileName: LICENCES },
    // Phaser is one large chunk, and loads only with a table.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      // Cutting fonts and writing the service worker are slow by nature.
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: [{ name: 'phaser', test: /node_modules[\\/]phaser[\\/]/ }] } },
    },
  },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 30_000, hookTimeout: 60_000 },
};

// One file with its libraries inside, so that the installed package has no dependencies.
const cli: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    emptyOutDir: false,
    license: { fileName: LICENCES },
    rolldownOptions: { output: { entryFileNames: 'dragon-head.js', banner: '#!/usr/bin/env node' } },
  },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? cli : app));
