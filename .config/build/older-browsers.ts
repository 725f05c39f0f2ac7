import { readFileSync } from 'node:fs';
import { build, type Plugin, type Rolldown } from 'vite';
import { TOO_OLD } from '../../src/ui/older-browsers/too-old-words.ts';

/** The oldest browsers that run the app, by the names of MDN's data. iPadOS 15.8 has Safari 15.6. */
export const OLDEST = { chrome: '90', chrome_android: '90', safari: '15.6', safari_ios: '15.6' } as const;
export const TARGET = [`chrome${OLDEST.chrome}`, `safari${OLDEST.safari}`, `ios${OLDEST.safari_ios}`];

const FOLDER = 'src/ui/older-browsers';

/** The built scripts that go before the app. The gate loads one of the others, or neither. */
export const GATE = /^assets\/gate-[\w-]+\.js$/;
export const BEHIND_GATE = /^assets\/(polyfills|too-old)-[\w-]+\.js$/;

/** One plain script, since a module would run too late. Its libraries' licences stay at its head. */
async function bundlePolyfills(): Promise<string> {
  const LICENCES = 'licences.txt';
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      target: TARGET,
      write: false,
      license: { fileName: LICENCES },
      rolldownOptions: { input: `${FOLDER}/polyfills.ts`, output: { format: 'iife' } },
    },
  });
  const [script, ...others] = (built as Rolldown.RolldownOutput).output;
  const licences = others.flatMap((file) => (file.type === 'asset' && file.fileName === LICENCES ? file.source : []));
  return `/*!\n${licences.join().replaceAll('*/', '* /')}\n*/\n${script.code}`;
}

/** Only comments and spaces go, as a minifier would write newer syntax. */
function es5(name: string): string {
  return readFileSync(`${FOLDER}/${name}`, 'utf8').replace(/^\s*(\/\/.*\n\s*)*/gm, '');
}

/** Puts a script before the app that gives an older browser its polyfills, and tells one older still that it is. */
export function olderBrowsers(): Plugin {
  let gate = '';
  return {
    name: 'dragon-head:older-browsers',
    apply: 'build',
    async renderStart() {
      const emit = (name: string, source: string): string =>
        this.getFileName(this.emitFile({ type: 'asset', name, source }));
      const polyfills = emit('polyfills.js', await bundlePolyfills());
      const tooOld = emit('too-old.js', es5('too-old.js').replace('WORDS', JSON.stringify(TOO_OLD)));
      gate = emit('gate.js', es5('gate.js').replace('POLYFILLS', polyfills).replace('TOO_OLD', tooOld));
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('<script type="module"', `<script src="./${gate}"></script>\n    $&`),
    },
  };
}
