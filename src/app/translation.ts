import { translateInto, type Words } from '../i18n';
import { addFonts } from '../i18n/fonts';
import { pathOfWords, type Language } from '../i18n/languages';
import { setTableInEnglish } from '../i18n/table-language';
import { readTableInEnglish } from '../storage/browser/table-preferences';

const FILES = import.meta.glob<Readonly<Record<string, Words>>>(['../**/words/*/*.ts', '!../**/words/en/*']);

/** Switches the app to a language other than English. */
export async function loadTranslation(language: Language): Promise<void> {
  addFonts(language, 'Dragon Head Script');
  const followPreference = (): void => setTableInEnglish(readTableInEnglish());
  followPreference();
  // Settings, a restore or a change of learner may alter it, and a table is always another screen away from those.
  addEventListener('popstate', followPreference);
  await translateInto(language, async (file) => {
    const exported = (await FILES[`../${pathOfWords(file, language)}`]?.()) ?? {};
    return Object.values(exported)[0] ?? {};
  });
}
