import { describe, expect, it } from 'vitest';
import { compareWords } from '../../.config/build/compare-words';
import { addWords, t, translateInto, withWords } from '../../src/i18n';
import { pickLanguage } from '../../src/i18n/languages';

describe('the check of a translation', () => {
  const english = {
    pay: { sum: 'Pay {{sum, money}} to {{name}}' },
    slips_zero: 'No slips',
    slips_one: '1 slip',
    slips_other: '{{count}} slips',
    split_two: 'Two pair',
  };
  const korean = {
    pay: { sum: '{{name}}에게 {{sum,money}} 지급' },
    slips_zero: '실수 없음',
    slips_other: '실수 {{count}}개',
    split_two: '투 페어',
  };

  it('allows another order of facts, and the language’s own plural forms', () => {
    expect(compareWords(english, korean, 'ko')).toEqual([]);
    expect(compareWords(english, korean, 'de')).toEqual(['slips_one is missing']);
  });

  it('names each missing, extra and altered sentence', () => {
    const { split_two: split_one, ...rest } = { ...korean, pay: { sum: '{{name}} {{sum}}' }, slips_zero: '' };
    expect(compareWords(english, { ...rest, split_one }, 'ko')).toEqual([
      'pay.sum has {{name}} {{sum}}, where English has {{name}} {{sum,money}}',
      'slips_zero is empty',
      'split_two is missing',
      'split_one is extra',
    ]);
  });
});

it('the first wish that can be met picks the language', () => {
  const offered = ['en', 'ko', 'zh-Hans'] as const;
  expect(pickLanguage([null, 'fr', 'zh-CN', 'ko'], offered)).toBe('zh-Hans');
  expect(pickLanguage(['en-GB', 'ko-KR'], offered)).toBe('en');
  expect(pickLanguage(['kok'], offered)).toBe('en');
});

it('each part is translated as it loads, and one that does not arrive stays English', async () => {
  await translateInto('zh-Hans', (file) =>
    file === 'game/late' ? Promise.resolve({ slips_other: '{{count}} 处失误' }) : Promise.reject(new Error('Offline')),
  );
  addWords('game/late', 'game.late', { slips_one: '1 slip', slips_other: '{{count}} slips' });
  await withWords(Promise.resolve());
  expect([t('game.late.slips', { count: 1 }), t('close')]).toEqual(['1 处失误', 'Close']);
});
