import { translateInto, type Words } from '../i18n';
import { addFonts } from '../i18n/fonts';
import { pathOfWords, type Language } from '../i18n/languages';

const FILES = import.meta.glob<Readonly<Record<string, Words>>>(['../**/words/*/*.ts', '!../**/words/en/*']);

/** Switches the app to a language other than English. */
export async function loadTranslation(language: Language): Promise<void> {
  addFonts(language, 'Dragon Head Script');
  await translateInto(language, async (file) => {
    const exported = (await FILES[`../${pathOfWords(file, language)}`]?.()) ?? {};
    return Object.values(exported)[0] ?? {};
  });
}
