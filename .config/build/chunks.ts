import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

const APP = 'app/main.ts';
export const SCORM = 'app/scorm-main.tsx';
const TABLE = 'games/pai-gow/table/scene/mount.ts';

/**
 * The files that are loaded on the way to a first Pai Gow card, in the order that they are needed. Left to itself, the
 * bundler cuts them into well over a hundred chunks, which compress badly and each cost a request. The service worker's
 * code is left out, because a SCORM package holds these chunks and must not register one.
 */
const STAGES: Readonly<Record<string, readonly string[]>> = {
  'up-next': [
    'features/home/house-choice.tsx',
    'features/home/past-rounds.tsx',
    'features/learn/next-step.ts',
    'games/pai-gow/ui/learning/course.ts',
    'games/pai-gow/ui/round/index.ts',
  ],
  round: ['features/practice/round-screen.tsx', 'i18n/input-errors.ts'],
  table: [TABLE],
};

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const idOf = (file: string): string => normalizePath(resolve('src', file));

/** These files and all that they import. */
export function reach(graph: Graph, files: readonly string[], lazily = false): Set<string> {
  const found = new Set(files.map(idOf));
  for (const id of found) {
    const module = graph.getModuleInfo(id);
    if (!module) throw new Error(`chunks.ts names ${id}, which the app does not load.`);
    for (const next of [...module.importedIds, ...(lazily ? module.dynamicallyImportedIds : [])]) found.add(next);
  }
  return found;
}

/** Another game must not fetch Pai Gow's code, and a screen that only borrows a table's art must not fetch Phaser. */
function chunkAt(stage: string, id: string): string | null {
  if (id === idOf(TABLE)) return null;
  if (/\/(phaser|eventemitter3)\//.test(id)) return 'phaser';
  return id.includes('/src/games/pai-gow/') ? `pai-gow-${stage}` : stage;
}

/** A module goes with the first stage that needs it, so a chunk imports only from the chunks before it. */
function assignChunks(graph: Rolldown.ChunkingContext): Map<string, string | null> {
  const chunks = new Map<string, string | null>();
  // A SCORM package loads some of these chunks, and would start the whole app if one of them imported the entry.
  const shared = new Set([...reach(graph, [SCORM], true), ...reach(graph, Object.values(STAGES).flat())]);
  for (const id of reach(graph, [APP])) chunks.set(id, shared.has(id) ? 'base' : null);
  for (const [stage, files] of Object.entries(STAGES))
    for (const id of reach(graph, files)) if (!chunks.has(id)) chunks.set(id, chunkAt(stage, id));
  return chunks;
}

export function codeSplitting(): Rolldown.CodeSplittingOptions {
  let chunks: Map<string, string | null> | undefined;
  const name = (id: string, graph: Rolldown.ChunkingContext): string | null => {
    chunks ??= assignChunks(graph);
    // A translation is fetched when its English loads, so it is grouped in the same way.
    const [, language] = /\/words\/(?!en\/)([\w-]+)\//.exec(id) ?? [];
    if (language === undefined) return chunks.get(id) ?? null;
    const english = chunks.get(id.replace(`/words/${language}/`, '/words/en/'));
    return english === undefined ? null : `${english ?? 'base'}-${language}`;
  };
  return { groups: [{ name }], includeDependenciesRecursively: false };
}

const WHILE_DEALING = ['pai-gow-up-next', 'round', 'table', 'pai-gow-table'];

/** Has Chrome compile the table's code in the background as it loads, and not a function at a time under the finger. */
export function compileHints(): Plugin {
  return {
    name: 'dragon-head:compile-hints',
    apply: 'build',
    generateBundle: {
      // The hint counts only on the first line, and Vite puts code of its own there.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && WHILE_DEALING.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
