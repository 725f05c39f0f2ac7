import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Chapter, RuleBook } from '../../../game-api/learning-ui';
import { currentLanguage, t, tForGame } from '../../../i18n';
import { replaceUrl, urlOfPath } from '../../../ui/address';
import { ErrorPage } from '../../../ui/error-page';
import { useLoaded } from '../../../ui/use-loaded';
import { LearnPage } from '../page';
import { withStudy } from '../with-study';
import { ArticleView, Terms } from './article-view';
import './rule-book.css';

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
      <Terms terms={terms.toSorted((a, b) => a.term.localeCompare(b.term, currentLanguage()))} />
    </section>
  );
}

export const RuleBookScreen = withStudy(({ study, path }) => {
  const { learning, house } = study;
  const book = useMemo(() => learning.ruleBook(house), [study]);
  const [search, setSearch] = useState('');
  const [openId, setOpenId] = useState(path[0]);
  // The search loads, and reads the book, only once someone turns to it.
  const [wanted, setWanted] = useState(false);
  const finder = useLoaded(async () => (wanted ? (await import('./found')).foundIn(study) : null), [study, wanted]);
  const Found = finder.status === 'ready' && finder.value;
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
    replaceUrl(urlOfPath('rules', id));
    // On a phone on its side the contents fill the screen, and the page would turn out of sight.
    if (matchMedia('(max-height: 500px)').matches) contents.current?.scrollIntoView();
  };
  if (finder.status === 'failed' && !open) return <ErrorPage error={finder.error} />;
  return (
    <LearnPage
      study={study}
      place="rules"
      about={tForGame(study.gameUi.id, 'learn.book.about', { house: study.houseName })}
    >
      <div class="book">
        <div class="learn-part">
          <input
            type="search"
            aria-label={t('learn.book.search')}
            placeholder={t('learn.book.search')}
            value={search}
            onFocus={() => setWanted(true)}
            onInput={(event) => {
              setWanted(true);
              setSearch(event.currentTarget.value);
            }}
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
        <div class="learn-part">{open ? open.view : Found && <Found asked={search} />}</div>
      </div>
    </LearnPage>
  );
});
