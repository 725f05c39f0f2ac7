import type { Plugin, Rolldown } from 'vite';
import { reach, SCORM } from './chunks.ts';
import { BEHIND_GATE, GATE } from './older-browsers.ts';

/** The licences of the bundled libraries and fonts, which have to travel with them. */
export const LICENCES = 'licences.txt';

/** A chunk and all that it imports, each after those that it needs. */
function withImports(bundle: Rolldown.OutputBundle, from: string, seen = new Set<string>()): Rolldown.OutputChunk[] {
  const chunk = bundle[from];
  if (chunk?.type !== 'chunk' || seen.has(from)) return [];
  seen.add(from);
  return [...chunk.imports.flatMap((file) => withImports(bundle, file, seen)), chunk];
}

/** The chunks that hold these modules. A chunk may hold others too, and what only they would open is left out. */
function chunksWith(bundle: Rolldown.OutputBundle, modules: ReadonlySet<string>): Rolldown.OutputChunk[] {
  const seen = new Set<string>();
  return Object.values(bundle)
    .filter(
      (file) => file.type === 'chunk' && [file.facadeModuleId, ...file.moduleIds].some((id) => id && modules.has(id)),
    )
    .flatMap(({ fileName }) => withImports(bundle, fileName, seen));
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
      entry = this.emitFile({ type: 'chunk', id: `src/${SCORM}`, name: 'lms' });
    },
    generateBundle: {
      // Vite first has to fold away the chunks that hold only styles.
      order: 'post',
      handler(_options, bundle) {
        const script = this.getFileName(entry);
        const styles = withImports(bundle, script).flatMap(stylesOf);
        const chunks = chunksWith(bundle, reach(this, [SCORM], true));
        if (chunks.some(({ facadeModuleId }) => facadeModuleId?.endsWith('index.html')))
          this.error('A SCORM package would start the whole app. See how chunks.ts shares out the modules.');
        const files = chunks.flatMap((chunk) => [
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
