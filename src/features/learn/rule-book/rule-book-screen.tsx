import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RuleBookUi } from '../../../game-api/learning-ui';
import { currentLanguage, t, tForGame } from '../../../i18n';
import { navigate, replaceUrl, urlOfPath } from '../../../ui/address';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { useLoaded } from '../../../ui/use-loaded';
import { classroomUrl } from '../../../play/classroom-link';
import { LearnPage } from '../page';
import type { Study } from '../study';
import { withStudy } from '../with-study';
import { ArticleView, Glossary } from './article-view';
import './rule-book.css';

interface BookPage {
  readonly id: string;
  readonly title: string;
  readonly content: VNode | VNode[];
}

function pagesOf(study: Study, book: RuleBookUi): BookPage[] {
  const { house } = study;
  const { chapters, glossary, sources } = book.ruleBook(house);
  const terms = glossary.toSorted((a, b) => a.term.localeCompare(b.term, currentLanguage()));
  const onTable = (hand: string): void => navigate(classroomUrl(study, ['hand', hand]));
  return [
    ...chapters.map(({ id, title, articles }) => ({
      id,
      title,
      content: articles.map((article, index) => <ArticleView key={index} article={article} />),
    })),
    {
      id: 'checker',
      title: study.gameText('checker.title'),
      content: <book.Checker house={house} onTable={onTable} />,
    },
    { id: 'glossary', title: t('learn.book.glossary'), content: <Glossary terms={terms} /> },
    { id: 'sources', title: t('learn.book.sources'), content: sources.map((text) => <p key={text}>{text}</p>) },
  ];
}

function Book({ study, book, path }: { study: Study; book: RuleBookUi; path: readonly string[] }): VNode {
  const pages = useMemo(() => pagesOf(study, book), [study, book]);
  const [search, setSearch] = useState('');
  const [openId, setOpenId] = useState(path[0]);
  // The search code loads, and indexes the book, only when someone uses the search field.
  const [searchUsed, setSearchUsed] = useState(false);
  const results = useLoaded(
    async () => (searchUsed ? (await import('./search-results')).createSearchResults(study, book) : null),
    [study, searchUsed],
  );
  const SearchResults = results.status === 'ready' && results.value;
  const open = search.trim() ? undefined : (pages.find(({ id }) => id === openId) ?? pages[0]);
  const openPage = (id: string): void => {
    setSearch('');
    setOpenId(id);
    replaceUrl(urlOfPath('rules', id));
  };
  if (results.status === 'failed' && !open) return <ErrorPage error={results.error} />;
  return (
    <LearnPage
      study={study}
      place="rules"
      about={tForGame(study.gameUi.id, 'learn.book.about', { house: study.houseName })}
    >
      <div class="book">
        <div class="learn-part book-finder">
          <input
            type="search"
            aria-label={t('learn.book.search')}
            placeholder={t('learn.book.search')}
            value={search}
            onFocus={() => setSearchUsed(true)}
            onInput={(event) => {
              setSearchUsed(true);
              setSearch(event.currentTarget.value);
            }}
          />
          <select
            aria-label={t('learn.book.contents')}
            value={open?.id ?? ''}
            onChange={(event) => openPage(event.currentTarget.value)}
          >
            {!open && <option value="">{t('learn.book.contents')}</option>}
            {pages.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
          <nav class="book-contents" aria-label={t('learn.book.contents')}>
            {pages.map(({ id, title }) => (
              <button
                key={id}
                type="button"
                data-chapter={id}
                aria-current={id === open?.id}
                onClick={() => openPage(id)}
              >
                {title}
              </button>
            ))}
          </nav>
        </div>
        <div class="learn-part">
          {open ? (
            <section class="learn-panel">
              <h2>{open.title}</h2>
              {open.content}
            </section>
          ) : (
            SearchResults && <SearchResults query={search} />
          )}
        </div>
      </div>
    </LearnPage>
  );
}

export const RuleBookScreen = withStudy(({ study, path }) => {
  const book = useLoaded(() => study.learning.loadRuleBook(), [study]);
  if (book.status === 'loading') return <Loading />;
  return book.status === 'failed' ? (
    <ErrorPage error={book.error} />
  ) : (
    <Book study={study} book={book.value} path={path} />
  );
});
