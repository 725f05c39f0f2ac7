import type { Article, GlossaryTerm, RuleBook } from '../../../game-api/rule-book';
import { currentLanguage, hasWords, tDynamic } from '../../../i18n';
import { inEnglish } from '../../../i18n/in-english';

interface Wording {
  readonly title: readonly string[];
  /** What dealers call it, where the book says otherwise. */
  readonly also: readonly string[];
  readonly text: readonly string[];
}

/** A rule or a line of the glossary, with all the words that it can be found by. */
export type Entry = Wording &
  (
    | { readonly article: Article; readonly chapter: string; readonly term?: never }
    | { readonly article?: never; readonly term: GlossaryTerm }
  );

function entriesIn({ chapters, glossary }: RuleBook, words: string): Entry[] {
  const rules = chapters.flatMap(({ title: chapter, articles }) =>
    articles.map((article): Entry => {
      const { id, title, text, ours = '', keywords = [] } = article;
      const key = `${words}.search.${id}`;
      const also = hasWords(key) ? tDynamic(key).split(/[,，]/) : [];
      return { article, chapter, title: [title], also, text: [text, ours, chapter, ...keywords] };
    }),
  );
  return [...rules, ...glossary.map((term) => ({ term, title: [term.term], also: [], text: [term.meaning] }))];
}

/** `words` is the prefix of the game's sentences. Dealers everywhere use the English terms, so every entry has them too. */
export function entriesOf(write: () => RuleBook, words: string): Entry[] {
  const entries = entriesIn(write(), words);
  if (currentLanguage() === 'en') return entries;
  const english = inEnglish(() => entriesIn(write(), words));
  return entries.map((entry, index) => {
    const both = (part: keyof Wording): string[] => [...entry[part], ...(english[index]?.[part] ?? [])];
    return { ...entry, title: both('title'), also: both('also'), text: both('text') };
  });
}
