import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Lists the files that screens load, for `src/app/at-school.ts`. The fonts of certificates are large, and left out. */
export function appFiles(): Plugin {
  return {
    name: 'dragon-head:app-files',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const files = Object.keys(bundle).filter((file) => /^assets\/.*\.(js|css|svg|woff2)$/.test(file));
        this.emitFile({ type: 'asset', fileName: 'app-files.json', source: JSON.stringify(files) });
      },
    },
  };
}

/** The manifest, and a service worker that holds every built file. `src/features/settings/service-worker.ts` registers it. */
export function offline(): Plugin[] {
  return VitePWA({
    // A new release waits until it is asked for.
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Dragon Head',
      short_name: 'Dragon Head',
      description: 'Deal Pai Gow Poker by finger, and have every slip caught, explained and scored.',
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#12171d',
      background_color: '#12171d',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,png,woff,woff2,txt}'],
      maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
      // A round's link is the one page with a query. Other pages under the same folder are not ours to answer for.
      ignoreURLParametersMatching: [/.*/],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
