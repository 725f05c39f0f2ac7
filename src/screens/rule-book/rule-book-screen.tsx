import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { currentLanguage, t } from '../../text';
import { rename, urlOfPath } from '../address';
import { LearnPage } from '../learn/page';
import { withStudy } from '../learn/with-study';
import type { Article, Chapter, RuleBook } from '../learning-kit';
import './rule-book.css';
import { matches } from './search';

function ArticleView({ article: { title, text, sourced, own, ours, picture } }: { article: Article }): VNode {
  const origin = own ? 'own' : !sourced ? 'ours' : ours ? 'both' : 'sourced';
  return (
    <article class="book-article" data-origin={origin}>
      <header>
        <h3>{title}</h3>
        <span class="origin">{t(`learn.book.origin.${origin}`)}</span>
      </header>
      <p>{text}</p>
      {picture}
      {ours && <p class="small-print">{t('learn.book.ourPart', { part: ours })}</p>}
    </article>
  );
}

function ChapterView({ chapter }: { chapter: Chapter }): VNode {
  return (
    <section class="learn-panel">
      <h2>{chapter.title}</h2>
      {chapter.articles.map((article, index) => (
        <ArticleView key={index} article={article} />
      ))}
    </section>
  );
}

function Glossary({ terms }: { terms: RuleBook['glossary'] }): VNode {
  return (
    <section class="learn-panel">
      <h2>{t('learn.book.glossary')}</h2>
      <dl class="glossary">
        {terms
          .toSorted((a, b) => a.term.localeCompare(b.term, currentLanguage()))
          .map(({ term, meaning }) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}

function Found({ book, search }: { book: RuleBook; search: string }): VNode {
  const terms = book.glossary.filter(({ term, meaning }) => matches(search, term, meaning));
  const chapters = book.chapters
    .map((chapter) => ({
      ...chapter,
      articles: chapter.articles.filter(({ title, text, ours = '', keywords = [] }) =>
        matches(search, chapter.title, title, text, ours, ...keywords),
      ),
    }))
    .filter(({ articles }) => articles.length > 0);
  const count = chapters.reduce((sum, { articles }) => sum + articles.length, terms.length);
  return (
    <>
      <p class="quiet" role="status">
        {t('learn.book.found', { count })}
      </p>
      {terms.length > 0 && <Glossary terms={terms} />}
      {chapters.map((chapter) => (
        <ChapterView key={chapter.id} chapter={chapter} />
      ))}
    </>
  );
}

export const RuleBookScreen = withStudy(({ study, path }) => {
  const { learning, house } = study;
  const book = useMemo(() => learning.ruleBook(house), [study]);
  const [search, setSearch] = useState('');
  const [openId, setOpenId] = useState(path[0]);
  const contents = useRef<HTMLElement>(null);
  const panel = (id: string, title: string, content: VNode | VNode[]): { id: string; title: string; view: VNode } => ({
    id,
    title,
    view: (
      <section class="learn-panel">
        <h2>{title}</h2>
        {content}
      </section>
    ),
  });
  const pages = [
    ...book.chapters.map((chapter) => ({ ...chapter, view: <ChapterView chapter={chapter} /> })),
    panel('checker', study.word('checker.title'), <learning.Checker house={house} />),
    { id: 'glossary', title: t('learn.book.glossary'), view: <Glossary terms={book.glossary} /> },
    panel(
      'sources',
      t('learn.book.sources'),
      book.sources.map((text) => <p key={text}>{text}</p>),
    ),
  ];
  const open = search.trim() ? undefined : (pages.find(({ id }) => id === openId) ?? pages[0]);
  const turnTo = (id: string): void => {
    setSearch('');
    setOpenId(id);
    rename(urlOfPath('rules', id));
    // On a phone on its side the contents fill the screen, and the page would turn out of sight.
    if (matchMedia('(max-height: 500px)').matches) contents.current?.scrollIntoView();
  };
  return (
    <LearnPage study={study} place="rules" about={t('learn.book.about', { house: study.houseName })}>
      <div class="book">
        <div class="learn-part">
          <input
            type="search"
            aria-label={t('learn.book.search')}
            placeholder={t('learn.book.search')}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <nav ref={contents} class="book-contents" aria-label={t('learn.book.contents')}>
            {pages.map(({ id, title }) => (
              <button
                key={id}
                type="button"
                data-chapter={id}
                aria-current={id === open?.id}
                onClick={() => turnTo(id)}
              >
                {title}
              </button>
            ))}
          </nav>
        </div>
        <div class="learn-part">{open ? open.view : <Found book={book} search={search} />}</div>
      </div>
    </LearnPage>
  );
});
