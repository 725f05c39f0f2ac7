import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

/** The package does not export its source, so it is found by its path. */
const CORE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src/phaser-core.js');

/** Phaser's own build replaces `typeof` each of these with true or false. Sound is our own. */
const FEATURES = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|FEATURE_SOUND|WEBGL_DEBUG|PLUGIN_\w+)/g;

/** Bundles Phaser's core in place of the whole of it. A table draws only images, so it needs no more. */
export function phaserCore(): Plugin {
  return {
    name: 'dragon-head:phaser-core',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^phaser$/ }, handler: () => CORE },
    transform: {
      filter: { id: /[\\/]phaser[\\/]src[\\/]/ },
      handler: (code) => ({
        code: code
          .replace(FEATURES, (_, feature: string) => String(feature.endsWith('_RENDERER')))
          .replace('global.Phaser = Phaser;', ''),
        map: null,
      }),
    },
  };
}
