import i18next from 'i18next';
import { formatMoney } from '../engine/money';
import type { Facts, Phrase } from '../engine/phrase';
import type { Language } from './languages';
import { common } from './words/en/common';

/** A tree of sentences. A key that ends in `_<case>` is the variant for that `case` fact. */
export interface Words {
  readonly [key: string]: string | Words;
}

type Paths<Tree> = {
  [Key in keyof Tree & (string | number)]: Tree[Key] extends string ? `${Key}` : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & (string | number)];

/** `slips_one` is asked for as `slips`, with a count. */
type WithoutVariant<Key> = Key extends `${infer Stem}_${string}` ? Stem : never;

/** A file of English sentences, whose keys all begin with `Name`. */
export interface WordFile<Name extends string, Tree> {
  readonly name: Name;
  readonly words: Tree;
  readonly key: `${Name extends '' ? '' : `${Name}.`}${Paths<Tree> | WithoutVariant<Paths<Tree>>}`;
}

/** Each English file adds itself to this list, which is how the type checker knows every key. */
export interface WordFiles {
  'i18n/common': WordFile<'', typeof common>;
}

export type TextKey = WordFiles[keyof WordFiles]['key'];

type RewordedIn<Key> = Key extends `game.${string}.says.${infer Shared}` ? Shared : never;

/** The keys for which some game has a sentence of its own, under `game.<id>.says`. They need `tForGame`. */
type RewordedKey = RewordedIn<TextKey>;

void i18next.init({
  lng: 'en',
  fallbackLng: 'en',
  initAsync: false,
  resources: {},
  // The type checker cannot see a key that is built at run time, so a wrong one is logged. That fails a test.
  saveMissing: true,
  missingKeyHandler: (_languages, _namespace, key) => console.error(`There is no text for the key "${key}".`),
  // Sentences only ever become text nodes, never markup.
  interpolation: { escapeValue: false },
});

const SUIT_SIGNS: Readonly<Record<string, string>> = { c: '♣', d: '♦', h: '♥', s: '♠' };

function cardName(code: string): string {
  if (code === 'Jk') return t('joker');
  return code.slice(0, 1).replace('T', '10') + (SUIT_SIGNS[code.slice(1)] ?? '');
}

function asStrings(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value]).map(String);
}

const formatter = i18next.services.formatter;
// {{sum, money}} is a sum in cents; {{low, cards}} is card codes; {{moves, word(in: some.key)}} looks each value up.
formatter?.add('money', (cents: number) => formatMoney(cents));
formatter?.add('grouped', (number: number) => number.toLocaleString('en-US'));
formatter?.add('cards', (codes: unknown) => asStrings(codes).map(cardName).join(' '));
formatter?.add('list', (items: unknown, lng) => asStrings(items).join(i18next.t('listSeparator', { lng })));
formatter?.add('word', (values: unknown, lng, options: { in: string; replace?: Facts }) =>
  asStrings(values)
    .map((value) => i18next.t(`${options.in}.${value}`, { replace: options.replace, lng }))
    .join(i18next.t('listSeparator', { lng })),
);

/** Fetches one file of a translation, such as `games/pai-gow/index`. */
export type FetchWords = (file: string) => Promise<Words>;

/** The key prefix of each file of words that has loaded. */
const prefixes = new Map<string, string>();
let translation: { readonly language: Language; readonly fetch: FetchWords } | undefined;
let pendingFetches: Promise<unknown> = Promise.resolve();

/** A table asks for the same few hundred sentences after every move, and i18next does not cache them. */
const cache = new Map<string, string>();
const CACHE_SIZE = 1000;
i18next.on('languageChanged', () => cache.clear());

function register(language: Language, name: string, words: Words): void {
  const path = name.split('.').filter(Boolean);
  const nested = path.reduceRight<Words>((inner, key) => ({ [key]: inner }), words);
  i18next.addResourceBundle(language, 'translation', nested, true, true);
  cache.clear();
}

function fetchTranslation(name: string, file: string): void {
  if (!translation) return;
  const { language, fetch } = translation;
  // A file that fails to load stays in English, which is better than no screen.
  pendingFetches = Promise.allSettled([pendingFetches, fetch(file).then((words) => register(language, name, words))]);
}

/** Adds a file of English sentences under `name`, and fetches its translation. `pathOfWords` says where `file` is. */
export function addWords<File extends keyof WordFiles>(
  file: File,
  name: WordFiles[File]['name'],
  words: WordFiles[File]['words'],
): void {
  register('en', name, words);
  prefixes.set(file, name);
  fetchTranslation(name, file);
}

addWords('i18n/common', '', common);

/** Waits for some code to load, and then for the translation of whatever words came with it. */
export async function withWords<T>(loading: Promise<T>): Promise<T> {
  const loaded = await loading;
  await pendingFetches;
  return loaded;
}

/** Called once, before anything is shown. */
export async function translateInto(language: Language, fetch: FetchWords): Promise<void> {
  translation = { language, fetch };
  for (const [file, name] of prefixes) fetchTranslation(name, file);
  await withWords(i18next.changeLanguage(language));
}

export function currentLanguage(): Language {
  return translation?.language ?? 'en';
}

function keysFor(key: string, game: string | undefined): string[] {
  return game === undefined ? [key] : [`game.${game}.says.${key}`, key];
}

function variantFor(facts: Facts): { count?: number; context?: string } {
  const count = typeof facts.count === 'number' ? { count: facts.count } : {};
  const context = facts.case === undefined ? {} : { context: String(facts.case) };
  return { ...count, ...context };
}

function lookUp(key: string, facts: Facts, game: string | undefined, lng: Language | undefined): string {
  // i18next writes to `replace` when a sentence nests another.
  return i18next.t(keysFor(key, game), { replace: { ...facts }, lng, ...variantFor(facts) });
}

/** For a key that is built at run time from data, such as a mark's id. Use `t` wherever the types allow it. */
export function tDynamic(key: string, facts?: Facts, game?: string, language?: Language): string {
  const cacheKey = (facts ?? game ?? language) ? `${language} ${game} ${key} ${JSON.stringify(facts)}` : key;
  const known = cache.get(cacheKey);
  if (known !== undefined) return known;
  if (cache.size >= CACHE_SIZE) cache.clear();
  const sentence = lookUp(key, facts ?? {}, game, language);
  cache.set(cacheKey, sentence);
  return sentence;
}

/** A key whose sentence is the same in every game. */
export type PlainKey = Exclude<TextKey, RewordedKey>;

/** The ends of the keys that begin with `Prefix` and a dot, for a helper that adds the prefix. */
export type KeysUnder<Prefix extends string, Key = PlainKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;

export function t(key: PlainKey, facts?: Facts): string {
  return tDynamic(key, facts);
}

/** A shared sentence, or the game's own if it has one. Bo Bing says "Next game" where the others say "Next round". */
export function tForGame(game: string, key: TextKey, facts?: Facts): string {
  return tDynamic(key, facts, game);
}

export function say({ key, facts, parts }: Phrase): string {
  const said = parts && Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, say(part)]));
  return tDynamic(key, said ? { ...facts, ...said } : facts);
}

/** Whether `tDynamic` would find a sentence, given the same arguments. */
export function hasWords(key: string, facts: Facts = {}, game?: string): boolean {
  return i18next.exists(keysFor(key, game), variantFor(facts));
}

/** As `tDynamic`, for a sentence that need not exist. */
export function tOptional(key: string, facts?: Facts, game?: string): string | undefined {
  return hasWords(key, facts, game) ? tDynamic(key, facts, game) : undefined;
}

/** The sentences of all the variants of a key, for a list that names no single variant. */
export function everyCase(key: string): string[] {
  const dot = key.lastIndexOf('.');
  const siblings = (i18next.getResource('en', 'translation', key.slice(0, dot)) ?? {}) as Words;
  const cases = Object.keys(siblings).filter((name) => name.startsWith(`${key.slice(dot + 1)}_`));
  return [...new Set(cases.map((name) => tDynamic(`${key.slice(0, dot)}.${name}`)))];
}
