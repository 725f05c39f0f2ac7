import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Their names hold a hash of what is in them, so a twin can never be out of date. */
const WORTH_IT = /^assets\/.*\.(js|css)$/;

/** Writes a gzipped twin beside each script and style sheet, for `serve` to send in its place. */
export function compressed(): Plugin {
  return {
    name: 'dragon-head:compressed',
    apply: 'build',
    writeBundle({ dir = '' }, bundle) {
      for (const name of Object.keys(bundle).filter((each) => WORTH_IT.test(each))) {
        const path = resolve(dir, name);
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      }
    },
  };
}
