import type { Plugin } from 'vite';

/** V8 gives an object fast properties once it is a prototype and is read through. */
const SETTLE = `
for (const [name, value] of Object.entries(__vite_ssr_exports__)) Object.defineProperty(__vite_ssr_exports__, name, { value });
for (let heir = Object.create(__vite_ssr_exports__), reads = 0; reads < 12; reads++) heir.absent;`;

/**
 * Vitest reaches every import through a getter in a slow dictionary, which makes the tests that go through all hands
 * take four times as long. Once a module has run, this turns its exports into plain values.
 */
export function plainExports(): Plugin {
  return {
    name: 'dragon-head:plain-exports',
    apply: (_config, { mode }) => mode === 'test',
    enforce: 'post',
    transform: {
      // An export that can change still needs its getter.
      filter: { id: { include: /\/src\/.*\.tsx?$/, exclude: /node_modules/ }, code: { exclude: /\bexport let\b/ } },
      handler: (code) => ({ code: `${code}\n;${SETTLE}`, map: null }),
    },
  };
}
