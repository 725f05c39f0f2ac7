/** Each language under its own name, which is how someone who cannot read the present one finds theirs. */
export const LANGUAGE_NAMES = { en: 'English', ko: '한국어', 'zh-Hans': '简体中文' } as const;

export type Language = keyof typeof LANGUAGE_NAMES;

/** The languages that the app offers. The build refuses one whose words do not match the English. */
export const LANGUAGES: readonly Language[] = ['en', 'ko', 'zh-Hans'];

function primary(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, '');
}

/** The first of the wishes, such as `ko-KR` or `zh`, that can be met. */
export function pickLanguage(wishes: readonly (string | null)[], offered: readonly Language[] = LANGUAGES): Language {
  const met = wishes.flatMap((wish) => offered.filter((each) => wish !== null && primary(each) === primary(wish)));
  return met[0] ?? 'en';
}

/** Where a file of words is in `src`: `features/exam/errors` in Korean is `features/exam/words/ko/errors.ts`. */
export function pathOfWords(file: string, language: Language): string {
  return file.replace(/[^/]+$/, `words/${language}/$&.ts`);
}
