import { translateInto, type Words } from '.';
import type { Language } from './languages';

const FILES = import.meta.glob<Readonly<Record<string, Words>>>(['./*/**/*.ts', '!./en/**']);

/** The build cuts these down to the characters of each language's text. */
const FONTS = import.meta.glob<string>('../../dist/fonts/*.woff2', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

function addFonts(language: Language): void {
  for (const weight of ['400', '700']) {
    const url = FONTS[`../../dist/fonts/${language}-${weight}.woff2`];
    if (url) document.fonts.add(new FontFace('Dragon Head Script', `url("${url}")`, { weight, display: 'swap' }));
  }
}

/** Turns the app to a language other than English. */
export async function loadTranslation(language: Language): Promise<void> {
  addFonts(language);
  await translateInto(language, async (file) => {
    const exported = (await FILES[`./${language}/${file}.ts`]?.()) ?? {};
    return Object.values(exported)[0] ?? {};
  });
}
