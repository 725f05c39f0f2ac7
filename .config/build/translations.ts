import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { LANGUAGE_NAMES, LANGUAGES, pathOfWords, type Language } from '../../src/i18n/languages.ts';
import { compareWords, flatten } from './compare-words.ts';
import { cutFonts } from './fonts.ts';

/** The English files that register themselves, by the name that they give. The command line's stay English. */
function englishFiles(): string[] {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.startsWith('cli'))
    .flatMap((name) => [...readFileSync(`src/${name}`, 'utf8').matchAll(/^addWords\('([^']+)'/gm)])
    .map(([, file]) => file);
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
      const parts = englishFiles();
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
