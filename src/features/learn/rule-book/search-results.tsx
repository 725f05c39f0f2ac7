import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RuleBookUi } from '../../../game-api/learning-ui';
import { t } from '../../../i18n';
import type { Study } from '../study';
import { ArticleView, Glossary } from './article-view';
import { createSearch } from './search';
import { searchEntriesOf } from './search-entries';

/** Indexes the rule book, and returns a component that shows the results of a query, best first. */
export function createSearchResults({ house, roundUi }: Study, book: RuleBookUi): (props: { query: string }) => VNode {
  const entries = searchEntriesOf(() => book.ruleBook(house), roundUi.procedure.words);
  const search = createSearch(entries);
  return function SearchResults({ query }) {
    const found = useMemo(() => search(query), [query]);
    return (
      <section class="learn-panel" data-found>
        <h2>{t('learn.book.search')}</h2>
        <p class="quiet" role="status">
          {t('learn.book.found', { count: found.length })}
        </p>
        {found.map((index) => {
          const entry = entries[index];
          if (entry?.article) return <ArticleView key={index} article={entry.article} chapter={entry.chapter} />;
          return entry && <Glossary key={index} terms={[entry.term]} />;
        })}
      </section>
    );
  };
}
