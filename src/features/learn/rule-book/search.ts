import MiniSearch, { type Query } from 'minisearch';
import type { SearchEntry } from './search-entries';
import { isSyllables, nameToken, pairsOf, phrasesOf, tokenize, wordsOf } from './tokenize';

/** Gives the indexes of the entries that a search finds, the best first. */
export type Search = (text: string) => number[];

const BOOST = { name: 30, title: 4, synonyms: 3, text: 1 };
const PHRASE_BOOST = 3;
/** A rule comes before the glossary's line on the same word. */
const GLOSSARY_WEIGHT = 0.4;
/** An entry that has only part of the search is left out below this share of the best score. */
const MIN_SCORE_SHARE = 0.06;
/** A long list of synonyms must not lower a rule's score, so length (`b`) matters less than usual. */
const RANKING = { k: 1.2, b: 0.3, d: 0.5 };
const LONGEST_SEARCH = 100;
const LONGEST_NAME = 12;

function documentOf(
  { title, synonyms, text }: SearchEntry,
  id: number,
): Record<keyof typeof BOOST, string> & { id: number } {
  return {
    id,
    name: [...title, ...synonyms].join('\n'),
    title: title.join('\n'),
    synonyms: synonyms.join('\n'),
    text: text.join('\n'),
  };
}

function buildIndex(entries: readonly SearchEntry[]): MiniSearch {
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: (text, field) =>
      text.split('\n').flatMap((line) => (field === 'name' ? nameToken(wordsOf(line)) : tokenize(line))),
    searchOptions: {
      tokenize: (term) => [term],
      boost: BOOST,
      bm25: RANKING,
      boostDocument: (id: number) => (entries[id]?.article ? 1 : GLOSSARY_WEIGHT),
    },
  });
  index.addAll(entries.map(documentOf));
  return index;
}

/**
 * The word in the book that the user meant: this word, a longer one that starts with it, or one a letter or two away.
 */
function correctSpelling(word: string, index: MiniSearch): string {
  if (isSyllables(word) || /\d/.test(word)) return word;
  const swaps = pairsOf([...word]).map(
    (pair, at) => word.slice(0, at) + pair.charAt(1) + pair.charAt(0) + word.slice(at + 2),
  );
  const guesses: [fewestLetters: number, Query][] = [
    [0, word],
    [2, { queries: [word], prefix: true }],
    [4, { queries: swaps }],
    [4, { queries: [word], fuzzy: 1 }],
    [5, { queries: [word], fuzzy: 2, fields: ['title'] }],
    [7, { queries: [word], fuzzy: 2 }],
  ];
  for (const [fewestLetters, query] of guesses) {
    const terms = word.length < fewestLetters ? [] : index.search(query).flatMap((found) => found.terms);
    // People seldom get the first letter wrong: `poker` is not a typo for `joker`.
    const meant = terms.find((term) => /^\p{L}+$/u.test(term) && term.charAt(0) === word.charAt(0));
    if (meant) return meant;
  }
  return word;
}

/** Any run of words in a query may be a rule's name. A run that covers more of the query scores higher. */
function nameQueries(words: readonly string[]): Query[] {
  const units = words.flatMap((word) => (isSyllables(word) ? [...word] : word));
  return units.flatMap((_, from) =>
    units.slice(from, from + LONGEST_NAME).map((_, extra) => ({
      queries: [nameToken(units.slice(from, from + extra + 1))],
      boostTerm: () => ((extra + 1) / units.length) ** 3,
    })),
  );
}

export function createSearch(entries: readonly SearchEntry[]): Search {
  const index = buildIndex(entries);
  return (text) => {
    const words = wordsOf(text.slice(0, LONGEST_SEARCH)).map((word) => correctSpelling(word, index));
    // One syllable of a longer word is in too many others.
    const terms = words.flatMap((word) => (isSyllables(word) && word.length > 1 ? pairsOf([...word]) : word));
    const phrases = { queries: phrasesOf(words), boostTerm: () => PHRASE_BOOST };
    const found = index.search({ queries: [...nameQueries(words), ...terms, phrases] });
    const minScore = (found[0]?.score ?? 0) * MIN_SCORE_SHARE;
    return found
      .filter(({ score, queryTerms }) => score >= minScore || terms.every((term) => queryTerms.includes(term)))
      .map(({ id }) => Number(id));
  };
}
