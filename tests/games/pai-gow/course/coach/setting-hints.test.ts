import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stream } from '../../../../../src/engine/random';
import { settingProblem } from '../../../../../src/games/pai-gow/course/coach/setting-hints';
import { WAYS } from '../../../../../src/games/pai-gow/rules/built-in-house-ways';
import { DECK, formatCard, parseHand, rankOf, type Card } from '../../../../../src/games/pai-gow/rules/cards';
import { handFor } from '../../../../../src/games/pai-gow/rules/examples';
import { RULE_IDS, setHand, type HouseWay } from '../../../../../src/games/pai-gow/rules/house-way';
import { WHEELS } from '../../../../../src/games/pai-gow/rules/ranking';
import { tDynamic } from '../../../../../src/i18n';
import { LANGUAGES } from '../../../../../src/i18n/languages';
import { hintText } from '../../../../../src/play/table/hint-steps';
import { UNFILLED } from '../../../../engine/any-game';
import { switchTo } from '../../../../i18n/in-language';
import { exception, FULL_HOUSE } from '../../rules/houses';
import { houseSplit, splits, valueOf } from '../../rules/oracle';
import { follow } from './follower';
import '../../../../../src/games/pai-gow/ui/round';

const EDITED: Record<string, HouseWay> = {
  'a sheet of two-pair exceptions': FULL_HOUSE.way,
  'a grid with no pattern': { ...WAYS.school, twoPair: 'TKASA'.repeat(16).slice(0, 78), quads: 'SAKTSAKTSAKTS' },
  'other classes, and exceptions for other shapes': {
    ...WAYS['las-vegas'],
    twoPair: 'T TT KKK KKKA KKKAA KKKAAA SSSSSSS SSSSSSSS SSSSSSSSS SSSSSSSSSS SSSSSSSSSSS AAAAAAAAAAAA'.replaceAll(
      ' ',
      '',
    ),
    exceptions: [
      exception({ shape: 'no-pair', low: 'made-best-high' }),
      exception({ shape: 'pair', ranks: { pair: { from: 2, to: 6 } }, low: 'next-singles' }),
      exception({ shape: 'trips', made: 'without', low: 'one-and-single' }),
      exception({ shape: 'three-pair', joker: 'without', low: 'middle-pair' }),
      exception({ shape: 'two-trips', low: 'lower-trips' }),
    ],
  },
};

/** Random hands, and some for each rule, as the rare ones would never come by chance. */
function casesFor(name: string, way: HouseWay, numRuns: number, ofEachRule: number) {
  const random = stream('hints', name);
  const dealt = fc.sample(fc.shuffledSubarray([...DECK], { minLength: 7, maxLength: 7 }), { seed: 15, numRuns });
  const planted = RULE_IDS.flatMap((rule) =>
    Array.from({ length: ofEachRule }, () => handFor(rule, way, 'second', random)),
  );
  return [...dealt, ...planted.filter((cards) => cards !== null)].map((cards, index) => {
    const wheel = WHEELS[index % 2]!;
    return { cards, wheel, due: setHand(cards, way, wheel), hints: settingProblem('set', cards, { way, wheel }).hints };
  });
}

const codes = (cards: readonly Card[]) => cards.map(formatCard);
const EVERY_WAY = Object.entries({ ...WAYS, ...EDITED });

test.each(EVERY_WAY)(
  'in %s, following the rule hint comes to the house’s setting',
  (name, way) => {
    for (const { cards, wheel, due, hints } of casesFor(name, way, 2500, 25)) {
      const hand = codes(cards);
      const { high, low } =
        name in WAYS
          ? houseSplit(hand, splits(hand, wheel), name)
          : { high: valueOf(codes(due.high), wheel), low: valueOf(codes(due.low), wheel) };
      const told = hints[2]!.sentences[0]!.facts as { high: string[]; low: string[] };
      expect(
        [
          hints.map(({ kind }) => kind),
          follow(hints[1]!.sentences, hand, wheel),
          { high: valueOf(told.high, wheel), low: valueOf(told.low, wheel) },
          [...told.high, ...told.low].toSorted(),
        ],
        hand.join(' '),
      ).toEqual([['question', 'rule', 'answer'], { high, low }, { high, low }, hand.toSorted()]);
    }
  },
  120_000,
);

test('the follower goes wrong with another house’s hint', () => {
  const hand = 'Qs Qd 4h 4c Ac 9d 7s';
  const lowIn = (way: HouseWay) =>
    follow(
      settingProblem('set', parseHand(hand), { way, wheel: 'second' }).hints[1]!.sentences,
      hand.split(' '),
      'second',
    ).low;
  expect([lowIn(WAYS['las-vegas']), lowIn(WAYS.connecticut)]).toEqual([
    [0, 14, 9],
    [1, 4],
  ]);
});

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(EVERY_WAY)(
    'only the last hint names the cards, in %s',
    async (name, way) => {
      await switchTo(language);
      const pairNamed = (rank: number) => {
        const plural = tDynamic(`paiGow.rankPlural.${rank}`);
        return { en: plural, ko: `${plural} 페어`, 'zh-Hans': `对 ${plural}` }[language];
      };
      const faults = casesFor(name, way, 2000, 5).flatMap(({ cards, due, hints }) => {
        const [question, rule, answer] = hints.map(hintText) as [string, string, string];
        const names = codes(cards)
          .filter((code) => code !== 'Jk')
          .map((code) => code[0]!.replace('T', '10') + '♣♦♥♠'['cdhs'.indexOf(code[1]!)]);
        const [first, second] = due.low.map(rankOf);
        // The rules for four and five aces are about one rank, and cannot be stated without it.
        const pairInLow = first === second && !due.rule.includes('aces') ? [pairNamed(first!)] : [];
        const early = `${question} ${rule}`;
        return [
          ...[...names, ...pairInLow].filter((each) => early.includes(each)).map((each) => `${each} is in: ${early}`),
          ...names.filter((each) => !answer.includes(each)).map((each) => `${each} is not in: ${answer}`),
          ...(UNFILLED.test(`${early} ${answer}`) || !/[?？]/.test(question) ? [`badly worded: ${early}`] : []),
          ...(/[a-z]{4}/.test(question) === (language === 'en') ? [] : [`not translated: ${question}`]),
        ];
      });
      expect([...new Set(faults)].slice(0, 5)).toEqual([]);
    },
    120_000,
  );
});

test.each([
  ['Jk Kd Qc Ts 9h 4d 2c', 'J'],
  ['Jk Qd Jc Ts 9h 4d 2c', 'K'],
  ['Jk Ad Kc Qs Jh 4d 2c', '10'],
  ['Jk 5d 4c 3s 2h Qd 9c', 'A'],
  ['Jk Ad 4c 3s 2h Qd 9c', '5'],
])('the answer for %s says that the joker stands for the %s', async (cards, rank) => {
  await switchTo('en');
  const { hints } = settingProblem('set', parseHand(cards), { way: WAYS['las-vegas'], wheel: 'second' });
  expect(hintText(hints.at(-1)!)).toContain(`The joker stands for the ${rank}.`);
});
