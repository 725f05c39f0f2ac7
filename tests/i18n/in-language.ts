import { translateInto, type Words } from '../../src/i18n';
import { pathOfWords, type Language } from '../../src/i18n/languages';

const FILES = import.meta.glob<Record<string, Words>>('/src/**/words/*/*.ts');

/** Translates every file of words that has been imported. */
export function switchTo(language: Language): Promise<void> {
  return translateInto(
    language,
    async (file) => Object.values(await FILES[`/src/${pathOfWords(file, language)}`]!())[0]!,
  );
}
