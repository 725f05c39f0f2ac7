import i18next from 'i18next';
import { formatMoney } from '../engine/money';
import type { Facts, Phrase } from '../engine/phrase';
import type { Refusal } from '../engine/refusal';
import { app } from './en/app';
import { refusal } from './en/refusal';

/** A tree of sentences. A key that ends in `_<case>` is the variant for that `case` fact. */
export interface Words {
  readonly [key: string]: string | Words;
}

void i18next.init({
  lng: 'en',
  initAsync: false,
  resources: { en: { translation: { ...app, refusal } } },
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

/** Adds a part of the text that loads with the code that needs it, under `name`. */
export function addWords(name: string, words: Words): void {
  i18next.addResourceBundle('en', 'translation', { [name]: words }, true, true);
}

export function t(key: string, facts: Facts = {}): string {
  const count = typeof facts.count === 'number' ? { count: facts.count } : {};
  const context = facts.case === undefined ? {} : { context: String(facts.case) };
  return i18next.t(key, { replace: facts, ...count, ...context });
}

export function say(phrase: Phrase): string {
  return t(phrase.key, phrase.facts);
}

export function hasWords(key: string): boolean {
  return i18next.exists(key);
}

export function explainRefusal(error: Refusal): string {
  return t(`refusal.${error.code}`, error.facts);
}
