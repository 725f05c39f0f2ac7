import type { Language } from './languages';

/** The build cuts these down to the characters of each language's text. */
const FONTS = import.meta.glob<string>('../../dist/fonts/*.woff2', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** Makes a language's script available as `family`. A font is fetched only once some text needs it. */
export function addFonts(language: Language, family: string): void {
  for (const weight of ['400', '700']) {
    const url = FONTS[`../../dist/fonts/${language}-${weight}.woff2`];
    if (url) document.fonts.add(new FontFace(family, `url("${url}")`, { weight, display: 'swap' }));
  }
}
