import { beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from '../../../../src/app/games';
import { createSearch } from '../../../../src/features/learn/rule-book/search';
import { searchEntriesOf, type SearchEntry } from '../../../../src/features/learn/rule-book/search-entries';
import { defaultSettings } from '../../../../src/game-api/settings';
import { currentLanguage, t, translateInto, withWords, type Words } from '../../../../src/i18n';
import { LANGUAGES, pathOfWords } from '../../../../src/i18n/languages';
import { QUERIES } from './search-queries';

const FILES = import.meta.glob<Record<string, Words>>('/src/**/words/*/*.ts');

async function wordsIn(language: string, file: string): Promise<Words> {
  return Object.values(await FILES[`/src/${pathOfWords(file, language)}`]!())[0]!;
}

async function bookOf(game: string, house?: string): Promise<SearchEntry[]> {
  const gameUi = GAMES.find(({ id }) => id === game)!;
  const roundUi = await gameUi.loadRound();
  const book = await (await withWords(gameUi.loadLearning())).loadRuleBook();
  const setUp = roundUi.setUp({ ...defaultSettings(gameUi), house: house ?? gameUi.houses[0] });
  return searchEntriesOf(() => book.ruleBook(setUp.house), roundUi.procedure.words);
}

async function finderOf(game: string): Promise<(query: string) => string[]> {
  const entries = await bookOf(game);
  const search = createSearch(entries);
  return (query) => search(query).map((index) => entries[index]!.article?.id ?? 'glossary');
}

describe.each(LANGUAGES.toReversed())('in %s', (language) => {
  beforeAll(() => translateInto(language, (file) => wordsIn(language, file)));

  test.each(Object.entries(QUERIES))('the rule book of %s puts the right rule first', async (game, queries) => {
    const find = await finderOf(game);
    const wrong = Object.entries({ ...queries.en, ...queries[language] }).flatMap(([query, due]) => {
      const found = find(query);
      return due.split(' ').includes(found[0]!) ? [] : `${query}: ${found.slice(0, 3).join(' ')}, not ${due}`;
    });
    expect(wrong).toEqual([]);
  });

  test('a word is found wherever the book has it, after the rule that it names', async () => {
    expect(await finderOf('pai-gow').then((find) => find('joker'))).toEqual(expect.arrayContaining(['deck', 'faceUp']));
  });

  test('nonsense finds nothing', async () => {
    const find = await finderOf('pai-gow');
    expect(['zzzz', 'roulette', '???', '(*', '냉장고', '冰箱', 'x'.repeat(5000)].flatMap(find)).toEqual([]);
  });

  test('the book is shown in its own language after the English has been read', async () => {
    const [first] = await bookOf('pai-gow');
    expect([currentLanguage(), first!.article!.title]).toEqual([language, t('paiGow.book.title.deck')]);
    expect(first!.article!.title === 'The deck').toBe(language === 'en');
  });
});

test.each(GAMES)('dealers’ words for $id are all filed under rules that some house has', async ({ id, houses }) => {
  const books = await Promise.all(houses.map((house) => bookOf(id, house)));
  const ids = books.flat().map(({ article }) => article?.id);
  // These are only in houses that someone has changed.
  const others =
    id === 'pai-gow'
      ? ['noBanking', 'bankerCut']
      : id === 'sic-bo'
        ? ['all-odd-even', 'two-odd-even', 'fractions']
        : [];
  expect(Object.keys(await wordsIn('en', `games/${id}/search`)).filter((key) => !ids.includes(key))).toEqual(others);
});
