import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/app/games';
import '../../src/games/pai-gow/ui/round';
import '../../src/games/pai-gow/ui/learning';
import '../../src/features/pin/words';
import '../../src/features/exam/words';
import '../../src/features/learn/words';
import '../../src/play/scorecard/taken-over';
import '../../src/features/supervisor/roster/staff-list-words';
import '../../src/features/supervisor/words';
import '../../src/features/settings/restore-words';
import '../../src/features/settings/device-buttons';
import '../../src/features/settings/device-page';
import '../../src/games/pai-gow/ui/house';
import '../../src/features/houses/houses-screen';
import '../../src/features/open-link/open-link-screen';
import { parseCards } from '../../src/games/pai-gow/rules/cards';
import { CATEGORIES, categoryOf, highStrength } from '../../src/games/pai-gow/rules/ranking';
import { WAY_NAMES, WAYS } from '../../src/games/pai-gow/rules/ways';
import { EXAMPLES } from '../../src/games/pai-gow/ui/shared/ranking-page';
import { rulesOf } from '../../src/games/pai-gow/ui/shared/way-words';
import { MODE } from '../../src/game-api/settings';
import { hasWords, hasWordsIn, t } from '../../src/i18n';

describe('the screens', () => {
  it('ask only for words that exist', () => {
    const keys = ['src/features', 'src/play', 'src/ui', 'src/games/pai-gow/ui'].flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => /\.tsx?$/.test(name))
        .flatMap((name) => [...readFileSync(join(folder, name), 'utf8').matchAll(/\bt\('([^']+)'/g)])
        .map((match) => match[1]!),
    );
    expect(keys.length).toBeGreaterThan(60);
    expect(
      keys.filter(
        (key) =>
          !['', '_other', '_up', '_second', '_odds', '_keeps', '_in-turn'].some((variant) => hasWords(key + variant)),
      ),
    ).toEqual([]);
  });

  it('name every choice, and each way as the game itself does', () => {
    for (const { id, choices } of GAMES) {
      const keys = [MODE, ...choices].flatMap(({ name, values }) => [
        `choice.${name}.label`,
        ...values.map((value) => `choice.${name}.${value}.name`),
      ]);
      expect(keys.filter((key) => !hasWordsIn(id, key))).toEqual([]);
    }
    for (const way of WAY_NAMES) expect(t(`choice.way.${way}.name`)).toBe(t(`paiGow.way.${way}`));
  });
});

describe('the Rules sheet', () => {
  it.each(CATEGORIES)('pictures %s with such a hand', (category) => {
    expect(categoryOf(highStrength(parseCards(EXAMPLES[category]), 'second'))).toBe(category);
  });

  it('lists only the rules that a way uses', () => {
    const all = rulesOf(WAYS['las-vegas']);
    expect(all).toHaveLength(22);
    expect(all.filter((rule) => !rulesOf(WAYS['atlantic-city']).includes(rule))).toEqual([
      'pair-over-made',
      'two-pair-made',
      'four-aces-split',
    ]);
  });
});
