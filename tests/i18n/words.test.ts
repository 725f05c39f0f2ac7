import i18next from 'i18next';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { flatten } from '../../.config/build/compare-words';
import { GAMES } from '../../src/app/games';
import { MODE_CHOICE } from '../../src/game-api/settings';
import { WAY_NAMES, WAYS } from '../../src/games/pai-gow/rules/built-in-house-ways';
import { parseCards } from '../../src/games/pai-gow/rules/cards';
import { CATEGORIES, categoryOf, highStrength } from '../../src/games/pai-gow/rules/ranking';
import { ruleEntries } from '../../src/games/pai-gow/ui/shared/house-way-text';
import { EXAMPLE_HANDS } from '../../src/games/pai-gow/ui/shared/ranking-page';
import { hasWords, t, tDynamic } from '../../src/i18n';
import '../../src/i18n/input-errors';
import '../../src/i18n/table-language';

import.meta.glob('/src/**/words/en/*.ts', { eager: true });

const SOURCE = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => readFileSync(join('src', name), 'utf8'))
  .join('\n');

/** Every English key, also without its variant, and also as the shared key that a game rewords. */
const KEYS = flatten(i18next.getResourceBundle('en', 'translation')).flatMap(([key]) =>
  [key, key.replace(/_.*/, '')].flatMap((each) => [each, each.replace(/^game\.[\w-]+\.says\./, '')]),
);

describe('the screens', () => {
  it('ask only for words that exist', () => {
    const keys = [...SOURCE.matchAll(/\bt\('([^']+)'/g)].map((match) => match[1]!);
    expect(keys.length).toBeGreaterThan(60);
    expect(keys.filter((key) => !KEYS.includes(key))).toEqual([]);
  });

  it('build keys at run time only in shapes that some sentence has', () => {
    // Art has a `key` too, but with no dot outside its blanks.
    const templates = [...SOURCE.matchAll(/(?:\bt(?:Dynamic|Optional)\(\s*|\bhasWords\(|\bkey: )`([^`]*)`/g)]
      .map((match) => match[1]!)
      .filter((template) => template.replace(/\$\{.*?\}/g, '').includes('.'));
    const unmatched = templates.filter((template) => {
      const shape = new RegExp(
        `^${template
          .split(/\$\{.*?\}/)
          .map((part) => part.replaceAll('.', '\\.'))
          .join('.+')}$`,
      );
      return !KEYS.some((key) => shape.test(key));
    });
    expect(templates.length).toBeGreaterThan(60);
    expect(unmatched).toEqual([]);
  });

  it('fail any test in which they ask for a key that has no sentence', () => {
    expect(() => tDynamic('settings.backup.store.sittings')).toThrow('"settings.backup.store.sittings"');
  });

  it('name every choice, and each way as the game itself does', () => {
    for (const { id, choices } of GAMES) {
      const keys = [MODE_CHOICE, ...choices].flatMap(({ name, values }) => [
        `choice.${name}.label`,
        ...values.map((value) => `choice.${name}.${value}.name`),
      ]);
      expect(keys.filter((key) => !hasWords(key, {}, id))).toEqual([]);
    }
    for (const way of WAY_NAMES) expect(t(`choice.way.${way}.name`)).toBe(t(`paiGow.way.${way}`));
  });
});

describe('the Rules sheet', () => {
  it.each(CATEGORIES)('pictures %s with such a hand', (category) => {
    expect(categoryOf(highStrength(parseCards(EXAMPLE_HANDS[category]), 'second'))).toBe(category);
  });

  it('lists only the rules that a way uses', () => {
    const rulesOf = (way) => ruleEntries(way).flatMap(({ ids }) => ids);
    const all = rulesOf(WAYS['las-vegas']);
    expect(all).toHaveLength(22);
    expect(all.filter((rule) => !rulesOf(WAYS['atlantic-city']).includes(rule))).toEqual([
      'pair-over-made',
      'two-pair-made',
      'four-aces-split',
    ]);
  });
});
