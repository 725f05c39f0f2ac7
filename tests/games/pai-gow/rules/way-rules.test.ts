import { describe, expect, test } from 'vitest';
import { shuffled, stream } from '../../../../src/engine/random';
import { validate } from '../../../../src/formats/json';
import { DEFAULT_HOUSE } from '../../../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../../../src/games/pai-gow/procedure/house-rules';
import { audit } from '../../../../src/games/pai-gow/rules/audit';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { ACE, DECK, formatCard, parseCards, parseHand } from '../../../../src/games/pai-gow/rules/cards';
import { handFor } from '../../../../src/games/pai-gow/rules/examples';
import { explain } from '../../../../src/games/pai-gow/rules/explain';
import { forEachHandClass } from '../../../../src/games/pai-gow/rules/hand-classes';
import { listOf, RULE_IDS, setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { categoryOf, highStrength, lowOfRanks, lowStrength } from '../../../../src/games/pai-gow/rules/ranking';
import { usualSwitches } from '../../../../src/games/pai-gow/rules/usual-wording';
import { MAX_RULES, rankIs, ruleOf } from '../../../../src/games/pai-gow/rules/way-rules';
import { waySchema } from '../../../../src/games/pai-gow/rules/way-schema';
import { failedExamples } from '../../../../src/games/pai-gow/rules/worked-examples';
import { ruleEntries } from '../../../../src/games/pai-gow/ui/shared/house-way-text';
import { say } from '../../../../src/i18n';
import { errorMessageOf } from '../../../formats/error-message';
import { ALL_HANDS, column, HANDS_BY_RULE, WAY_COLUMNS } from './known';
import { houseSplit, splits, valueOf } from './oracle';
import '../../../../src/games/pai-gow/ui/round';

const LATER = ['las-vegas-strip', 'las-vegas-downtown', 'boardwalk'];
const PLAIN = listOf(WAYS['atlantic-city']);

const wayWith = (...rules) => ({ ...PLAIN, rules: [...rules, ...PLAIN.rules] });
const lowIn = (way, hand) => lowStrength(setHand(parseHand(hand), way, 'second').low);
const strength = (two) => lowStrength(parseCards(two));

describe.each(LATER.map((name, at) => [name, at]))('%s', (name, at) => {
  const way = WAYS[name];

  test('gives the published counts, with no foul and nothing wasted', () => {
    const counts = { pair: 0, aceHigh: 0, straight: 0, flush: 0, 'straight-flush': 0, differs: 0 };
    forEachHandClass((cards, hands) => {
      const setting = setHand(cards, way, 'second');
      const [low, high] = [lowStrength(setting.low), categoryOf(highStrength(setting.high, 'second'))];
      if (low >= lowOfRanks(2, 2)) counts.pair += hands;
      else if (low >= lowOfRanks(ACE, 2)) counts.aceHigh += hands;
      if (high !== 'pair' && high in counts) counts[high] += hands;
      if (low !== lowStrength(setHand(cards, WAYS['las-vegas'], 'second').low)) counts.differs += hands;
    });
    expect(counts).toEqual({
      pair: [33_867_204, 33_985_684, 34_083_364][at],
      aceHigh: [39_624_908, 39_692_432, 40_094_432][at],
      straight: [11_018_272, 11_192_272, 10_793_200][at],
      flush: [5_385_664, 5_077_204, 4_872_216][at],
      'straight-flush': [135_248, 103_388, 93_276][at],
      differs: [1_842_316, 1_455_116, 4_714_452][at],
    });
    const report = audit(way, 'second');
    expect(report).toMatchObject({ hands: ALL_HANDS, fouls: 0, improvable: 0 });
    expect(report.byRule).not.toContain(0);
    expect(audit(way, 'lowest').fouls).toBe(0);
  }, 60_000);

  test.each([
    ['Jk Td 8s 7d 6d 5d 3c', '8s 3c', 'Td 8s', 'Td 8s'],
    ['Ah 8h 7h 6h 5h 4h 3s', 'Ah 3s', 'Ah 8h', 'Ah 8h'],
    ['Th 9h 8h 7h 6h 5c 2d', '5c 2d', '5c 2d', 'Th 2d'],
    ['Ad 8s 8h 8d 8c 5h 3h', '8s 8h', 'Ad 5h', 'Ad 5h'],
    ['Kc Kd Kh Ks 9c 9d 2h', 'Kc Kd', 'Kc Kd', '9c 9d'],
    ['Jc Jd Th 9s 8c 7d 7h', 'Jc 7d', '7d 7h', '7d 7h'],
    ['Ad Jk Qc Js Th 6d 3s', '6d 3s', '6d 3s', 'Qc Js'],
    ['Ad Jk Kc Qh Js Th 6d', 'Ad 6d', 'Ad 6d', 'Ad 6d'],
  ])('sets %s as published', (hand, ...lows) => expect(lowIn(way, hand)).toBe(strength(lows[at])));

  test.each(['second', 'lowest'])('agrees with the oracle on hands of every rule, with the wheel %s', (wheel) => {
    const random = stream('later ways', name);
    for (const id of RULE_IDS) {
      for (let tries = 0; tries < 25; tries++) {
        const cards = handFor(id, way, wheel, random);
        if (!cards) continue;
        const names = cards.map(formatCard);
        const { high, low } = setHand(cards, way, wheel);
        const set = { high: valueOf(high.map(formatCard), wheel), low: valueOf(low.map(formatCard), wheel) };
        expect({ ...set, rule: id }, names.join(' ')).toEqual(houseSplit(names, splits(names, wheel), name));
      }
    }
  });

  test('reads back from JSON', () => expect(validate(waySchema, JSON.parse(JSON.stringify(way)))).toEqual(way));
});

test.each(WAY_COLUMNS)('%s, stored as a list, keeps its rule ids and its usual sentences', (name) => {
  const list = validate(waySchema, JSON.parse(JSON.stringify(listOf(WAYS[name]))));
  expect(audit(list, 'second').rules).toEqual(column(HANDS_BY_RULE, WAY_COLUMNS.indexOf(name)));
  expect(ruleEntries(list).map(({ text }) => text)).toEqual(ruleEntries(WAYS[name]).map(({ text }) => text));
});

test('a hand is set the same before and after its ranks are in the table', () => {
  const random = stream('table');
  const hands = Array.from({ length: 1500 }, () => shuffled(random, DECK).slice(0, 7));
  const way = { ...WAYS.boardwalk };
  const [first, ...later] = [0, 1, 2].map(() => hands.map((cards) => setHand(cards, way, 'second')));
  expect(later).toEqual([first, first]);
});

test('the first rule that fits decides, however many come before it', () => {
  const never = ruleOf('pair', 'top-singles', rankIs('top-single', 2));
  for (const before of [0, 31, 32, 63, 64, 95]) {
    const way = wayWith(...Array(before).fill(never), ruleOf('pair', 'next-singles', rankIs('pair', 9)));
    expect(setHand(parseHand('9c 9d As Qh 7c 4d 2h'), way, 'second').index).toBe(before);
    expect(lowIn(way, '8c 8d As Qh 7c 4d 2h')).toBe(strength('As Qh'));
  }
});

const holds = (what, held = true) => ({ type: 'holds', what, held });

describe('a clause from another sheet', () => {
  test.each([
    ['five aces always split', ruleOf('five-aces-pair', 'aces'), { 'Ac Ad Ah As Jk Kc Kd': 'Ac Ad' }],
    [
      'a full house of twos kept beside an ace or a king',
      ruleOf('full-house', 'top-singles', rankIs('pair', 2), rankIs('top-single', 13, 14)),
      { '9c 9d 9h 2c 2d Ks 4h': 'Ks 4h', '9c 9d 9h 2c 2d Qs 4h': '2c 2d' },
    ],
    [
      'a made hand over two pairs only when it leaves a pair',
      [
        ruleOf('two-pair', 'made', { type: 'low', of: 'made', reaches: true, cards: '22' }),
        ruleOf('two-pair', 'top-singles'),
      ],
      { 'Kc Kd Jk Ad Qs Jh Th': 'Kc Kd', '9c 9d 8h 8s 7c 6d 5h': '7c 6d', 'Ad Jk 5c 5d 4h 3s 2c': '5c 5d' },
    ],
    [
      'four of a kind split when six or more ranks above the pair',
      ruleOf('quads-pair', 'quads', { type: 'gap', from: 6, to: 12 }),
      { 'Tc Td Th Ts 4c 4d 2h': 'Tc Td', 'Tc Td Th Ts 5c 5d 2h': '5c 5d', '4c 4d 4h 4s Tc Td 2h': 'Tc Td' },
    ],
    [
      'the higher pair from four and three of a kind',
      ruleOf('quads-trips', 'quads', { type: 'compare', of: 'quads', beats: true, other: 'trips' }),
      { '9c 9d 9h 9s 4c 4d 4h': '9c 9d', '4c 4d 4h 4s 9c 9d 9h': '9c 9d' },
    ],
    [
      'three kings split beside a jack or lower',
      ruleOf('trips', 'one-and-single', rankIs('trips', 13), rankIs('top-single', 2, 11), holds('made', false)),
      { 'Kc Kd Kh Js 7c 4d 2h': 'Kc Js', 'Kc Kd Kh Qs 7c 4d 2h': 'Qs 7c' },
    ],
    [
      'an ace with a face card as singles',
      ruleOf('two-pair', 'top-singles', rankIs('top-single', 14), rankIs('second-single', 11, 13)),
      { 'Kc Kd 9h 9s Ac Jd 2h': 'Ac Jd', 'Kc Kd 9h 9s Ac Td 2h': '9h 9s' },
    ],
    [
      'the straight before the flush',
      ruleOf('no-pair', 'straight'),
      { 'Kh 9h 8h 7h 6h 5c 2h': 'Kh 2h', 'Kh Qc 9h 8h 4h 3d 2h': 'Qc 3d' },
    ],
    [
      'the flush before the straight',
      ruleOf('no-pair', 'flush'),
      { 'Kh 9h 8h 7h 6c 5c 2h': '6c 5c', 'Kh Qc 9h 8h 7d 6d 5h': 'Kh Qc' },
    ],
    [
      'a straight of six played from the top',
      ruleOf('no-pair', 'made-best-high', holds('six-straight'), holds('seven-straight', false)),
      {
        'Tc 9d 8h 7s 6c 5d 2h': '5d 2h',
        'Tc 9d Jk 7s 6c 5d 2h': '5d 2h',
        '6c 5d 4h 3s 2c Ad 9h': '9h 6c',
        'Tc 9d 8h 7s 6c 5d 4h': 'Tc 9d',
      },
    ],
    [
      'a flush of six played from the top',
      ruleOf('no-pair', 'made-best-high', holds('six-flush'), holds('seven-flush', false)),
      { 'Kh Jh 9h 7h 4h 2h 3c': '3c 2h', 'Kh Jh 9h 7h 4h 2h 3h': 'Kh Jh' },
    ],
    [
      'a pair kept over the wheel',
      ruleOf('pair', 'top-singles', holds('wheel')),
      { 'Ac 2d 3h 4s 5c 5d 9h': 'Ac 9h', '6c 2d 3h 4s 5c 5d 9h': '9h 5d' },
    ],
    [
      'the royal flush whatever it leaves',
      ruleOf('pair', 'royal-flush'),
      { 'Ah Kh Qh Jh Th 9h Ac': 'Ac 9h', 'Ah Kh Qh Jh Th 9c 9d': '9c 9d' },
    ],
  ])('%s', (_, rule, lows) => {
    const way = validate(waySchema, wayWith(...[rule].flat()));
    for (const [hand, low] of Object.entries(lows)) expect(lowIn(way, hand), hand).toBe(strength(low));
  });

  test('a square of the grid that needs a queen or better', () => {
    const way = validate(waySchema, { ...PLAIN, twoPair: ['Q2', ...PLAIN.twoPair.slice(1)] });
    expect(lowIn(way, '3c 3d 2h 2s Qc 8d 7h')).toBe(strength('Qc 8d'));
    expect(lowIn(way, '3c 3d 2h 2s Jc Td 7h')).toBe(strength('2h 2s'));
    expect(say(explain(parseHand('3c 3d 2h 2s Jc Td 7h'), way, 'second'))).toMatch(/Q‑2 or better\. They are not/);
  });
});

describe('what is said of a rule', () => {
  test('a usual sentence is dropped exactly where it would be untrue', () => {
    const own = (name) => RULE_IDS.filter((id) => !usualSwitches(WAYS[name], id)).toSorted();
    expect(own('boardwalk')).toEqual(['pair-made', 'pair-over-made']);
    expect(own('las-vegas-downtown')).toEqual([
      'four-aces-split',
      'no-pair-made',
      'pair-made',
      'pair-over-made',
      'quads-with-pair',
      'trips-made',
      'two-pair-keep',
      'two-pair-made',
      'two-pair-split',
    ]);
  });

  test.each([
    ['Kc Kd Kh Ks 9c 9d 2h', /four of a kind is from J to K and the rank of the pair is from 2 to 9, split the four/],
    [
      'Th 9h 8h 7h 6h 5c 2d',
      /With a straight flush, play it\. But if any straight or flush leaves a Low of J‑2 or better/,
    ],
    ['Jc Jd Th 9s 8c 7d 7h', /rule 3 is the first that fits.* jacks and sevens are always split/],
  ])('%s is explained by the house’s own rule', (hand, words) => {
    expect(say(explain(parseHand(hand), WAYS['las-vegas-downtown'], 'second'))).toMatch(words);
  });

  test('the house’s own words are quoted as plain text', () => {
    const words = 'Split <b>aces</b> $t(name) $&';
    const way = wayWith({ ...ruleOf('five-aces-pair', 'aces'), words });
    expect(say(explain(parseHand('Ac Ad Ah As Jk Kc Kd'), way, 'second'))).toBe(words);
    expect(ruleEntries(way).map(({ text }) => text)).toContain(words);
  });
});

test('an example from the sheet fails only if the rules set it to another strength', () => {
  const examples = [
    { cards: '2c 5s 6h 3c 4s 4c Ad', low: 'Ad 4c' },
    { cards: 'Kc Kd Kh Ks 9c 9d 2h', low: 'Kc Kd' },
  ];
  expect(failedExamples({ way: { ...PLAIN, examples }, wheel: 'second' }).map(({ example }) => example)).toEqual([
    examples[1],
  ]);
});

test('a list that fouls is refused, with the rule and a hand', () => {
  const house = { ...DEFAULT_HOUSE, way: wayWith(ruleOf('two-pair', 'higher-pair')) };
  expect(errorMessageOf(() => houseRules.check(house))).toMatch(
    /Rule 1 for two pairs \(house.way.rules.0\) fouls: it puts .*[♣♦♥♠] in Low/,
  );
});

test.each([
  [
    { rules: PLAIN.rules.filter(({ shape }) => shape !== 'quads') },
    'the shape "quads" needs a rule with no conditions',
  ],
  [{ rules: Array(MAX_RULES + 1).fill(PLAIN.rules[0]) }, `"rules" has the wrong length: it should be <=${MAX_RULES}`],
  [wayWith(ruleOf('pair', 'quads')), '"rules.0.play" is not valid: it names cards'],
  [wayWith(ruleOf('pair', 'pair', { type: 'chart', keeps: true })), '"rules.0.when" is not valid: it names cards'],
  [wayWith(ruleOf('pair', 'made', rankIs('pair', 9, 3))), '"rules.0.when.0" is not valid: its "to" is less'],
  [wayWith(ruleOf('pair', 'made', { type: 'suit' })), '"rules.0.when.0.type" should be one of'],
  [wayWith(ruleOf('pair', 'made', { type: 'low', of: 'made', reaches: true, cards: 'JA' })), 'the higher first'],
  [{ twoPair: PLAIN.twoPair.slice(1) }, '"twoPair" has the wrong length: it should be 12, not 11'],
  [{ twoPair: ['T T', ...PLAIN.twoPair.slice(1)] }, '"twoPair.0" is not valid: a row'],
  [{ quads: PLAIN.quads.replace('T', 'X') }, '"quads" is not valid: each cell'],
  [{ examples: [{ cards: 'As Ks', low: 'As Ks' }] }, '"examples.0.cards" is not valid: write seven'],
  [{ examples: [{ cards: 'Kc Kd Kh Ks 9c 9d 2h', low: 'As Ks' }] }, '"examples.0.low" is not valid: write two'],
])('bad list %# is refused', (change, cause) => {
  expect(errorMessageOf(() => validate(waySchema, { ...PLAIN, ...change }))).toContain(cause);
});
