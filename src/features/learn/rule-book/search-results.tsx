import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../i18n';
import type { Study } from '../study';
import { ArticleView, Terms } from './article-view';
import { entriesOf } from './search-entries';
import { searchOf } from './search';

/** Makes the view of what a search finds in this study's rule book, the best first. */
export function foundIn({ learning, house, roundUi }: Study): (props: { asked: string }) => VNode {
  const entries = entriesOf(() => learning.ruleBook(house), roundUi.procedure.words);
  const search = searchOf(entries);
  return function Found({ asked }) {
    const found = useMemo(() => search(asked), [asked]);
    return (
      <section class="learn-panel" data-found>
        <h2>{t('learn.book.search')}</h2>
        <p class="quiet" role="status">
          {t('learn.book.found', { count: found.length })}
        </p>
        {found.map((index) => {
          const entry = entries[index];
          if (entry?.article) return <ArticleView key={index} article={entry.article} chapter={entry.chapter} />;
          return entry && <Terms key={index} terms={[entry.term]} />;
        })}
      </section>
    );
  };
}
