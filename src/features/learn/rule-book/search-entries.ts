import type { Article, RuleBook } from '../../../game-api/rule-book';
import type { GlossaryTerm } from '../../../ui/glossary';
import { currentLanguage, tOptional } from '../../../i18n';
import { inEnglish } from '../../../i18n/in-english';

interface SearchFields {
  readonly title: readonly string[];
  /** Other names that dealers use for it. */
  readonly synonyms: readonly string[];
  readonly text: readonly string[];
}

/** A rule or a line of the glossary, with all the words that it can be found by. */
export type SearchEntry = SearchFields &
  (
    | { readonly article: Article; readonly chapter: string; readonly term?: never }
    | { readonly article?: never; readonly term: GlossaryTerm }
  );

function entriesIn({ chapters, glossary }: RuleBook, words: string): SearchEntry[] {
  const rules = chapters.flatMap(({ title: chapter, articles }) =>
    articles.map((article): SearchEntry => {
      const { id, title, text, ours = '', keywords = [] } = article;
      const key = `${words}.search.${id}`;
      const synonyms = tOptional(key)?.split(/[,，]/) ?? [];
      return { article, chapter, title: [title], synonyms, text: [text, ours, chapter, ...keywords] };
    }),
  );
  return [...rules, ...glossary.map((term) => ({ term, title: [term.term], synonyms: [], text: [term.meaning] }))];
}

/**
 * `words` is the prefix of the game's text keys. Dealers everywhere use the English terms, so every entry has them too.
 */
export function searchEntriesOf(makeBook: () => RuleBook, words: string): SearchEntry[] {
  const entries = entriesIn(makeBook(), words);
  if (currentLanguage() === 'en') return entries;
  const english = inEnglish(() => entriesIn(makeBook(), words));
  return entries.map((entry, index) => {
    const both = (field: keyof SearchFields): string[] => [...entry[field], ...(english[index]?.[field] ?? [])];
    return { ...entry, title: both('title'), synonyms: both('synonyms'), text: both('text') };
  });
}
