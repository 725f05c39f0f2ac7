import type { VNode } from 'preact';
import { t } from '../../../i18n';
import type { Article, Term } from '../../../game-api/learning-ui';

/** Out of its chapter, an article says which that is: two chapters may have steps of the same name. */
export function ArticleView({ article, chapter }: { article: Article; chapter?: string }): VNode {
  const { id, title, text, sourced, own, ours, picture } = article;
  const origin = own ? 'own' : !sourced ? 'ours' : ours ? 'both' : 'sourced';
  return (
    <article class="book-article" data-article={id} data-origin={origin}>
      <header>
        <h3>
          {title}
          {chapter && <small>{t('dot') + chapter}</small>}
        </h3>
        <span class="origin">{t(`learn.book.origin.${origin}`)}</span>
      </header>
      <p>{text}</p>
      {picture}
      {ours && <p class="small-print">{t('learn.book.ourPart', { part: ours })}</p>}
    </article>
  );
}

export function Terms({ terms }: { terms: readonly Term[] }): VNode {
  return (
    <dl class="glossary">
      {terms.map(({ term, meaning }) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
