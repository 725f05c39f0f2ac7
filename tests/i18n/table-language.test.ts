import i18next from 'i18next';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { compareWords, flatten } from '../../.config/build/compare-words';
import { PRINTED_KEYS, painted } from '../../src/games/pai-gow/table/printed';
import { t, tDynamic, translateInto, type Words } from '../../src/i18n';
import { pathOfWords, type Language } from '../../src/i18n/languages';
import { readAloud } from '../../src/i18n/read-aloud';
import { callWords, setTableInEnglish, tableWords } from '../../src/i18n/table-language';

import.meta.glob('/src/**/words/en/*.ts', { eager: true });
const FILES = import.meta.glob<Record<string, Words>>(['/src/**/words/*/*.ts', '!/src/**/words/en/*']);

function readIn(language: Language): Promise<void> {
  return translateInto(
    language,
    async (file) => Object.values(await FILES[`/src/${pathOfWords(file, language)}`]!())[0]!,
  );
}

function sentencesIn(language: Language): Map<string, string> {
  return new Map(flatten(i18next.getResourceBundle(language, 'translation')));
}

const ENGLISH = sentencesIn('en');
const CALLS = [...ENGLISH.keys()].filter((key) => /^(paiGow|sicBo)\.call\./.test(key));
const gameOf = (key: string): string => key.split('.')[0]!;

afterEach(() => setTableInEnglish(true));

describe.each(['ko', 'zh-Hans'] as const)('for a reader of %s', (language) => {
  beforeAll(() => readIn(language), 60_000);

  it('no sentence copies a call or a word of the felt', () => {
    const own = sentencesIn(language);
    const copies = [...CALLS, ...PRINTED_KEYS].flatMap((word) =>
      [...own]
        .filter(([key]) => gameOf(key) === gameOf(word))
        .filter(([, sentence]) => [own, ENGLISH].some((each) => sentence.includes(`“${each.get(word)}”`)))
        .map(([key]) => `${key} should have $t(${word}, onTable)`),
    );
    expect(copies).toEqual([]);
  });

  it('a sentence names each call and each capitalised felt word that its English names', () => {
    const own = sentencesIn(language);
    const named: [word: string, english: RegExp][] = [
      ...CALLS.map((call): [string, RegExp] => [call, new RegExp(`“${ENGLISH.get(call)}”`)]),
      ['paiGow.table.print.push', /[Tt]ap (the )?Push/],
      ...['start', 'bank', 'envy'].map((id): [string, RegExp] => [
        `paiGow.table.print.${id}`,
        new RegExp(`the ${id.toUpperCase()} `),
      ]),
    ];
    const due = named.flatMap(([word, english]) =>
      [...ENGLISH]
        .filter(([key, sentence]) => gameOf(key) === gameOf(word) && english.test(sentence))
        .map(([key]) => ({ key, word })),
    );
    expect(due.length).toBeGreaterThan(35);
    expect(due.filter(({ key, word }) => !own.get(key)?.includes(`$t(${word}, onTable)`))).toEqual([]);
  });

  it.each([true, false])('each quotation is what the button or the felt shows, with English %s', (inEnglish) => {
    setTableInEnglish(inEnglish);
    const quotations = [...sentencesIn(language)].flatMap(([key, sentence]) =>
      [...sentence.matchAll(/\$t\(([^,)]+), onTable\)/g)].map((match) => ({ key, word: match[1]! })),
    );
    expect(quotations.length).toBeGreaterThan(40);
    for (const { key, word } of quotations) {
      expect([...CALLS, ...PRINTED_KEYS]).toContain(word);
      const text = sentencesIn(inEnglish ? 'en' : language).get(word)!;
      const shown = CALLS.includes(word) ? callWords(word).label : painted(word.replace('paiGow.table.', '') as never);
      expect(shown).toContain(text);
      expect(tDynamic(key)).toContain(`“${text}”`);
    }
  });
});

describe('for a reader of Chinese', () => {
  beforeAll(() => readIn('zh-Hans'), 60_000);

  it('the coach follows a change of the table’s language at once', () => {
    expect(t('paiGow.advice.noMoreBets')).toContain('点“No more bets”（停止下注）。');
    setTableInEnglish(false);
    expect(t('paiGow.advice.noMoreBets')).toContain('点“停止下注”。');
    expect(callWords('paiGow.call.no-more-bets')).toEqual({ label: '“停止下注”' });
  });

  it('the names and lists within a line are English too', () => {
    expect(tableWords({ key: 'paiGow.speech.namedHead', facts: { slot: 3 } }).text).toBe(
      'Make the middle stack the Head.',
    );
    expect(tableWords({ key: 'sicBo.speech.result', facts: { faces: [2, 3, 4], total: 9, size: 'small' } })).toEqual({
      text: '2, 3, 4: 9, Small.',
      meaning: '2、3、4，9 点，小。',
    });
    expect(tDynamic('paiGow.slot.3')).not.toMatch(/[a-z]/);
  });

  it('the felt has a real table’s words in English, and the trainer’s own in Chinese', () => {
    expect([painted('print.high'), painted('print.dealerLow'), painted('button.set')]).toEqual([
      'H\n后',
      'LOW 前手',
      '确认摆牌',
    ]);
  });

  it('a voice is given sums in words', () => {
    expect(readAloud('庄家净赢 $1,023.75。', 'zh-Hans')).toBe('庄家净赢 1023美元75美分。');
  });
});

it('a Korean reader is given the sense of a call, and not only its sound', async () => {
  await readIn('ko');
  expect(callWords('paiGow.call.no-more-bets')).toEqual({ label: '“No more bets”', meaning: '베팅 마감' });
  expect(readAloud('13.', 'ko')).toBe('13');
  expect(readAloud('$0.25', 'ko')).toBe('25센트');
});

it.each([
  ['13.', 'thirteen.'],
  ['2, 3, 4: 9, Small.', 'two, three, four: nine, Small.'],
  ['The limits here are $5 to $500.', 'The limits here are five dollars to five hundred dollars.'],
  ['$23.75 net', 'twenty-three dollars and seventy-five cents net'],
  ['$1, then $0.50', 'one dollar, then fifty cents'],
  ['$1,250,040', 'one million two hundred fifty thousand forty dollars'],
  ['$0', 'zero dollars'],
])('an English voice is given %s in words', (caption, spoken) => {
  expect(readAloud(caption, 'en')).toBe(spoken);
});

it('only a translation needs a quotation or a meaning, and a meaning needs its key', () => {
  const korean = { tap: '$t(call, onTable) 탭', call: '푸시', call_meaning: '무승부', lost_meaning: '없음' };
  expect(compareWords({ tap: 'Tap Push', call: 'Push' }, korean, 'ko')).toEqual(['lost_meaning is extra']);
});
