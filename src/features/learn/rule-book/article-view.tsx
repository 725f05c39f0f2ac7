import type { VNode } from 'preact';
import type { Article } from '../../../game-api/rule-book';
import { t } from '../../../i18n';
import { DefinitionList } from '../../../ui/definition-list';
import type { GlossaryTerm } from '../../../ui/glossary';
import { Paragraph } from '../../../ui/glossed';

/** In search results an article names its `chapter`, because two chapters may have steps with the same name. */
export function ArticleView({ article, chapter }: { article: Article; chapter?: string }): VNode {
  const { id, title, text, sourced, custom, ours, picture } = article;
  const origin = custom ? 'own' : !sourced ? 'ours' : ours ? 'both' : 'sourced';
  return (
    <article class="book-article" data-article={id} data-origin={origin}>
      <header>
        <h3>
          {title}
          {chapter && <small>{t('dot') + chapter}</small>}
        </h3>
        <span class="origin">{t(`learn.book.origin.${origin}`)}</span>
      </header>
      <Paragraph text={text} />
      {picture}
      {ours && <p class="small-print">{t('learn.book.ourPart', { part: ours })}</p>}
    </article>
  );
}

export function Glossary({ terms }: { terms: readonly GlossaryTerm[] }): VNode {
  return <DefinitionList class="glossary" items={terms} />;
}
