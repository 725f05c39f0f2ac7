import type { Plugin, Rolldown } from 'vite';
import { BEHIND_GATE, GATE } from './older-browsers.ts';

const ENTRY = 'src/app/scorm-main.tsx';

/** The licences of the bundled libraries and fonts, which have to travel with them. */
export const LICENCES = 'licences.txt';

/** A chunk and all that it leads to, each after those that it needs. */
function reach(
  bundle: Rolldown.OutputBundle,
  from: string,
  lazily: boolean,
  seen = new Set<string>(),
): Rolldown.OutputChunk[] {
  const chunk = bundle[from];
  if (chunk?.type !== 'chunk' || seen.has(from)) return [];
  seen.add(from);
  const next = [...chunk.imports, ...(lazily ? chunk.dynamicImports : [])];
  return [...next.flatMap((file) => reach(bundle, file, lazily, seen)), chunk];
}

function stylesOf(chunk: Rolldown.OutputChunk): string[] {
  return [...(chunk.viteMetadata?.importedCss ?? [])];
}

/** Builds the script of a SCORM package beside the app, and lists its files for `scormPackage` to zip. */
export function packageFiles(): Plugin {
  let entry = '';
  return {
    name: 'dragon-head:package-files',
    apply: 'build',
    buildStart() {
      entry = this.emitFile({ type: 'chunk', id: ENTRY, name: 'lms' });
    },
    generateBundle: {
      // Vite first has to fold away the chunks that hold only styles.
      order: 'post',
      handler(_options, bundle) {
        const script = this.getFileName(entry);
        const styles = reach(bundle, script, false).flatMap(stylesOf);
        const files = reach(bundle, script, true).flatMap((chunk) => [
          chunk.fileName,
          ...stylesOf(chunk),
          ...(chunk.viteMetadata?.importedAssets ?? []),
        ]);
        // Every browser that runs the app takes a font's WOFF2, so a package has no need of its WOFF.
        const needed = files.filter((file) => !file.endsWith('.woff'));
        const gate = Object.keys(bundle).find((file) => GATE.test(file));
        const behind = Object.keys(bundle).filter((file) => BEHIND_GATE.test(file));
        const all = [gate, ...behind, ...new Set(needed), LICENCES];
        const list = { gate, script, styles: [...new Set(styles)], files: all };
        this.emitFile({
          type: 'asset',
          fileName: 'package-files.js',
          source: `export default ${JSON.stringify(list)};\n`,
        });
      },
    },
  };
}
