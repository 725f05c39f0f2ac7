import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { LANGUAGE_NAMES, LANGUAGES, pathOfWords, type Language } from '../../src/i18n/languages.ts';
import { compareWords, flatten } from './compare-words.ts';
import { cutFonts } from './fonts.ts';

function sourcesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names.filter((name) => /\.tsx?$/.test(name)).map((name) => name.replaceAll('\\', '/'));
}

/** The files of words that the app's code asks for. The command line's stay English. */
function partsAskedFor(): string[] {
  const call = /(?<!function )\baddWords\('([^']*)', \w+(?:, '([^']+)')?\)/g;
  const parts = sourcesIn('src')
    .filter((name) => !name.startsWith('cli/'))
    .flatMap((name) => [...readFileSync(`src/${name}`, 'utf8').matchAll(call)])
    .map(([, name, file]) => file ?? name);
  return [...new Set(parts)];
}

/** What a file exports, or undefined if it is not there. */
async function wordsIn(language: Language, part: string): Promise<unknown> {
  const path = resolve('src', pathOfWords(part, language));
  return existsSync(path) ? { ...(await runnerImport<object>(path)).module } : undefined;
}

/** Checks a language against the English and cuts its fonts. Returns the faults. */
async function prepare(language: Language, parts: readonly string[]): Promise<string[]> {
  const faults: string[] = [];
  let text: string = LANGUAGE_NAMES[language];
  for (const part of parts) {
    const [english, words] = await Promise.all([wordsIn('en', part), wordsIn(language, part)]);
    const found = words === undefined ? ['the file is missing'] : compareWords(english, words, language);
    faults.push(...found.map((fault) => `src/${pathOfWords(part, language)}: ${fault}`));
    for (const [, sentence] of flatten(words)) text += sentence;
  }
  // Dates are written by the browser, in characters that no sentence may have.
  const date = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });
  await cutFonts(language, text + date.format(0) + date.format(-1));
  return faults;
}

/** Fails the build unless every language on offer is complete. */
export function translations(): Plugin {
  return {
    name: 'dragon-head:translations',
    apply: (_config, { mode }) => mode !== 'test',
    async buildStart() {
      const parts = partsAskedFor();
      const faults = parts
        .filter((part) => !existsSync(`src/${pathOfWords(part, 'en')}`))
        .map((part) => `addWords names ${part}, which is not there`);
      for (const language of LANGUAGES) if (language !== 'en') faults.push(...(await prepare(language, parts)));
      if (faults.length === 0) return;
      const report = `The words do not match:\n${faults.join('\n')}`;
      if (this.environment.mode === 'build') this.error(report);
      else this.warn(report);
    },
  };
}
