import { translateInto, type Words } from '.';
import { addFonts } from './fonts';
import type { Language } from './languages';

const FILES = import.meta.glob<Readonly<Record<string, Words>>>(['./*/**/*.ts', '!./en/**']);

/** Turns the app to a language other than English. */
export async function loadTranslation(language: Language): Promise<void> {
  addFonts(language, 'Dragon Head Script');
  await translateInto(language, async (file) => {
    const exported = (await FILES[`./${language}/${file}.ts`]?.()) ?? {};
    return Object.values(exported)[0] ?? {};
  });
}
