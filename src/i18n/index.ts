import i18next from 'i18next';
import { formatMoney } from '../engine/money';
import type { Facts, Phrase } from '../engine/phrase';
import type { InputError } from '../engine/input-error';
import { app } from './words/en/common';
import { refusal } from './words/en/errors';
import type { Language } from './languages';

/** A tree of sentences. A key that ends in `_<case>` is the variant for that `case` fact. */
export interface Words {
  readonly [key: string]: string | Words;
}

void i18next.init({
  lng: 'en',
  fallbackLng: 'en',
  initAsync: false,
  resources: {},
  // Sentences only ever become text nodes, never markup.
  interpolation: { escapeValue: false },
});

const SUIT_SIGNS: Readonly<Record<string, string>> = { c: '♣', d: '♦', h: '♥', s: '♠' };

function cardName(code: string): string {
  if (code === 'Jk') return t('joker');
  return code.slice(0, 1).replace('T', '10') + (SUIT_SIGNS[code.slice(1)] ?? '');
}

function each(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value]).map(String);
}

const formatter = i18next.services.formatter;
// {{sum, money}} is a sum in cents; {{low, cards}} is card codes; {{moves, word(in: some.key)}} looks each value up.
formatter?.add('money', (cents: number) => formatMoney(cents));
formatter?.add('grouped', (number: number) => number.toLocaleString('en-US'));
formatter?.add('cards', (codes: unknown) => each(codes).map(cardName).join(' '));
formatter?.add('list', (items: unknown) => each(items).join(t('listSeparator')));
formatter?.add('word', (values: unknown, _language, options: { in: string; replace?: Facts }) =>
  each(values)
    .map((value) => i18next.t(`${options.in}.${value}`, { replace: options.replace }))
    .join(t('listSeparator')),
);

/** Fetches one file of a translation, such as `pai-gow/index`. */
export type FetchWords = (file: string) => Promise<Words>;

/** The name that each file's words go under. */
const parts = new Map<string, string>();
let translation: { readonly language: Language; readonly fetch: FetchWords } | undefined;
let arriving: Promise<unknown> = Promise.resolve();

/** A table asks for the same few hundred sentences after every move, and i18next works each one out afresh. */
const recent = new Map<string, string>();
const MOST_RECENT = 1000;
i18next.on('languageChanged', () => recent.clear());

function register(language: Language, name: string, words: Words): void {
  const path = name.split('.').filter(Boolean);
  const nested = path.reduceRight<Words>((inner, key) => ({ [key]: inner }), words);
  i18next.addResourceBundle(language, 'translation', nested, true, true);
  recent.clear();
}

function translate(name: string, file: string): void {
  if (!translation) return;
  const { language, fetch } = translation;
  // A part that does not arrive is left in English, which is better than no screen.
  arriving = Promise.allSettled([arriving, fetch(file).then((words) => register(language, name, words))]);
}

/**
 * Adds a part of the English text, which loads with the code that needs it, under `name`, and sends for its
 * translation. `file` is where it lies in each language's folder.
 */
export function addWords(name: string, words: Words, file: string = name): void {
  register('en', name, words);
  parts.set(file, name);
  translate(name, file);
}

addWords('', app, 'i18n/common');
addWords('refusal', refusal, 'i18n/errors');

/** Waits for some code to load, and then for the translation of whatever words came with it. */
export async function withWords<T>(loading: Promise<T>): Promise<T> {
  const loaded = await loading;
  await arriving;
  return loaded;
}

/** Called once, before anything is shown. */
export async function translateInto(language: Language, fetch: FetchWords): Promise<void> {
  translation = { language, fetch };
  for (const [file, name] of parts) translate(name, file);
  await withWords(i18next.changeLanguage(language));
}

export function currentLanguage(): Language {
  return translation?.language ?? 'en';
}

/** The game whose screens are open. */
let subject = '';

/** From now on, a sentence under `game.<id>.says` stands in for the shared one of the same key. */
export function speakOf(game: string): void {
  subject = game;
}

function keysFor(key: string, game: string): string[] {
  return [`game.${game}.says.${key}`, key];
}

function lookUp(key: string, facts: Facts, game: string): string {
  const count = typeof facts.count === 'number' ? { count: facts.count } : {};
  const context = facts.case === undefined ? {} : { context: String(facts.case) };
  // i18next writes to `replace` when a sentence nests another.
  return i18next.t(keysFor(key, game), { replace: { ...facts }, ...count, ...context });
}

export function t(key: string, facts?: Facts, game: string = subject): string {
  const asked = `${game} ${key} ${facts ? JSON.stringify(facts) : ''}`;
  const known = recent.get(asked);
  if (known !== undefined) return known;
  if (recent.size >= MOST_RECENT) recent.clear();
  const sentence = lookUp(key, facts ?? {}, game);
  recent.set(asked, sentence);
  return sentence;
}

export function say(phrase: Phrase): string {
  return t(phrase.key, phrase.facts);
}

export function hasWordsIn(game: string, key: string): boolean {
  return i18next.exists(keysFor(key, game));
}

export function hasWords(key: string): boolean {
  return hasWordsIn(subject, key);
}

/** The sentence of each of a key's cases, for where no one case is meant. */
export function everyCase(key: string): string[] {
  const dot = key.lastIndexOf('.');
  const siblings = (i18next.getResource('en', 'translation', key.slice(0, dot)) ?? {}) as Words;
  const cases = Object.keys(siblings).filter((name) => name.startsWith(`${key.slice(dot + 1)}_`));
  return [...new Set(cases.map((name) => t(`${key.slice(0, dot)}.${name}`)))];
}

export function explainInputError(error: InputError): string {
  return t(`refusal.${error.code}`, error.facts);
}
