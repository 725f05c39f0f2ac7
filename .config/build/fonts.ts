import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { Language } from '../../src/i18n/languages.ts';

const FOLDER = 'dist/fonts';

const SOURCES: Readonly<Partial<Record<Language, string>>> = {
  ko: '@fontsource/noto-sans-kr/files/noto-sans-kr-korean',
  'zh-Hans': '@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified',
};

/** Cuts a language's fonts down to the characters of `text`, where `src/i18n/fonts.ts` finds them. */
export async function cutFonts(language: Language, text: string): Promise<void> {
  const source = SOURCES[language];
  if (!source) return;
  const characters = [...new Set(text)].sort().join('');
  mkdirSync(FOLDER, { recursive: true });
  for (const weight of [400, 700]) {
    const name = `${FOLDER}/${language}-${weight}`;
    // Cutting takes seconds, so the characters are noted beside the font, and it is cut again only when they change.
    const noted = existsSync(`${name}.woff2`) && existsSync(`${name}.txt`) && readFileSync(`${name}.txt`, 'utf8');
    if (noted === characters) continue;
    const whole = readFileSync(createRequire(import.meta.url).resolve(`${source}-${weight}-normal.woff2`));
    writeFileSync(`${name}.woff2`, await subsetFont(whole, characters, { targetFormat: 'woff2' }));
    writeFileSync(`${name}.txt`, characters);
  }
}
