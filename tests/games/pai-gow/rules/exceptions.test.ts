import { describe, expect, test } from 'vitest';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { audit } from '../../../../src/games/pai-gow/rules/audit';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { byRank, formatCard, parseCards, parseHand } from '../../../../src/games/pai-gow/rules/cards';
import type { Exception } from '../../../../src/games/pai-gow/rules/way-choices';
import { explain } from '../../../../src/games/pai-gow/rules/explain';
import { setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { lowStrength } from '../../../../src/games/pai-gow/rules/ranking';
import { rulePhrase } from '../../../../src/games/pai-gow/rules/rule-phrases';
import { survey } from '../../../../src/games/pai-gow/rules/survey';
import { say, t } from '../../../../src/i18n';
import { narration } from '../../../../src/play/table/coach-line';
import { exception, FOULING, houseWith } from './houses';
import { order, valueOf } from './oracle';
import '../../../../src/games/pai-gow/ui/round';

const set = (hand: string, ...exceptions: Exception[]) =>
  setHand(parseHand(hand), houseWith(...exceptions).way, 'second');

describe('an exception', () => {
  test.each([
    ['Ac Qd 9s 7h 5c 3d 2h', 'no-pair', 'top-singles', 'Ac Qd'],
    ['9c 9d As Qh 7c 4d 2h', 'pair', 'next-singles', 'Qh 7c'],
    ['3c 3d 2s 2h Ac 9d 7h', 'two-pair', 'lower-pair', '2s 2h'],
    ['Kc Kd 9s 9h 4c 4d 2h', 'three-pair', 'middle-pair', '9s 9h'],
    ['Kc Kd Ks 9h 7c 4d 2h', 'trips', 'one-and-single', 'Kc 9h'],
    ['8c 8d 8s 3h 3c Ad Qh', 'full-house', 'top-singles', 'Ad Qh'],
    ['8c 8d 8s 3h 3c Qd Qh', 'trips-two-pair', 'lower-pair', '3h 3c'],
    ['8c 8d 8s 3h 3c 3d Qh', 'two-trips', 'lower-trips', '3h 3c'],
    ['4c 4d 4s 4h Kc 9d 2h', 'quads', 'quads', '4c 4d'],
    ['4c 4d 4s 4h 2c 2d Ah', 'quads-pair', 'quads', '4c 4d'],
    ['Ac Ad As Jk 2c 2d 2h', 'quads-trips', 'trips', '2c 2d'],
    ['Ac Ad As Ah Jk Kd Qh', 'five-aces', 'top-singles', 'Kd Qh'],
    ['Ac Ad As Ah Jk Qd Qh', 'five-aces-pair', 'pair', 'Qd Qh'],
    ['4c 5d 6s 7h 8c 9d Th', 'no-pair', 'made-best-high', '5d 4c'],
    ['9c 9d Ts Th Jc Qd Kh', 'two-pair', 'made-best-low', 'Ts 9c'],
  ] as const)('sets %s, a %s, by %s', (hand, shape, low, due) => {
    const setting = set(hand, exception({ shape, low }));
    expect(setting.rule).toBe('exception');
    expect(lowStrength(setting.low)).toBe(lowStrength(parseCards(due)));
    expect(byRank([...setting.high, ...setting.low])).toEqual(byRank(parseHand(hand)));
  });

  const narrow = exception({
    shape: 'two-pair',
    ranks: { 'higher-pair': { from: 11, to: 12 }, 'top-single': { from: 13, to: 14 } },
    made: 'without',
    joker: 'without',
    low: 'top-singles',
  });

  test.each([
    ['Jc Jd 8s 8h Kc 4d 2h', true],
    ['Qc Qd 8s 8h Ac 4d 2h', true],
    ['Tc Td 8s 8h Kc 4d 2h', false],
    ['Kc Kd 8s 8h Ac 4d 2h', false],
    ['Jc Jd 8s 8h Qc 4d 2h', false],
    ['Jc Jd 8s 8h Jk 4d 2h', false],
    ['Jc Jd 8c 8h Kc 4c 2c', false],
    ['Jc Jd 8s 7h Kc 4d 2h', false],
  ])('fits %s: %s', (hand, fits) => expect(set(hand, narrow).rule === 'exception').toBe(fits));

  test('reads as one sentence', () => {
    expect(say(rulePhrase(houseWith(narrow).way, 0))).toBe(
      'With two pairs, if the rank of the top pair is from J to Q, the rank of the highest single is from K to A, the cards cannot make a straight or flush and you do not hold the joker, put the two highest singles in Low.',
    );
  });

  test('gives way to an earlier one, and to the usual rules when its straight or flush is not there', () => {
    const split = exception({ shape: 'two-pair', low: 'lower-pair' });
    expect(set('Jc Jd 8s 8h Kc 4d 2h', split, narrow)).toMatchObject({ rule: 'exception', index: 0 });
    expect(set('Jc Jd 8s 8h Kc 4d 2h', exception({ shape: 'two-pair', low: 'made-best-low' })).rule).toBe(
      'two-pair-split',
    );
  });

  test('is named, as plain text, by the explanation, by Watch and by the mark', () => {
    const name = '$t(name) $& <b>';
    const house = houseWith(exception({ name, shape: 'pair', low: 'next-singles' }));
    expect(say(explain(parseHand('9c 9d As Qh 7c 4d 2h'), house.way, 'second'))).toContain(`“${name}”`);

    const untilSetting = (seed: string) => {
      let state = paiGow.start(house, { shuffle: 'machine', extent: 'full', events: 'quiet' }, seed);
      for (let [move] = paiGow.due(state); move!.type !== 'set'; [move] = paiGow.due(state)) {
        state = paiGow.step(state, { ...move!, at: state.clock + 1000 });
      }
      return state;
    };
    const state = [...'abcdefghijkl']
      .map(untilSetting)
      .find((each) => paiGow.advise(each).facts?.rule === 'exception')!;
    expect(narration(paiGow, state)).toContain(`Exception “${name}”`);
    const { low } = setHand(state.places[0]!.hand!.cards, WAYS['las-vegas'], 'second');
    const [mark] = paiGow.step(state, { type: 'set', low, at: state.clock }).marks;
    expect(mark).toMatchObject({ id: 'house-way', facts: { rule: 'exception', exception: name } });
    expect(t('paiGow.mark.house-way.due', mark!.facts)).toContain(`Exception “${name}”`);
  });
});

describe('the audit', () => {
  test('counts every plain pair as foul when the pair goes to Low', () => {
    const report = audit(FOULING.way, 'second');
    expect(report).toMatchObject({
      hands: 154_143_080,
      fouls: 64_221_960,
      rules: { pair: 0 },
    });
    expect(report.byRule[0]).toBe(64_221_960);
    const { high, low } = report.findings.foul[0]!.example;
    expect(order(valueOf(low.map(formatCard), 'second'), valueOf(high.map(formatCard), 'second'))).toBeGreaterThan(0);
    expect(survey(FOULING.way, 'second').foul).toMatchObject({ index: 0 });
  });

  test('finds hands that could be better for nothing, and none for an exception that is never reached', () => {
    // Four twos and three threes: two threes in Low would beat two twos, and leave four of a kind in High.
    const wasteful = exception({
      shape: 'quads-trips',
      ranks: { quads: { from: 2, to: 2 }, trips: { from: 3, to: 3 } },
      low: 'quads',
    });
    const { way } = houseWith(wasteful, wasteful);
    const report = audit(way, 'second');
    expect(report).toMatchObject({ fouls: 0, improvable: 4 });
    expect(report.byRule.slice(0, 2)).toEqual([4, 0]);
    expect(report.findings.improvable[0]!.better!.low.map(formatCard).join()).toMatch(/^3.,3.$/);
    expect(survey(way, 'second').foul).toBeNull();
  });

  test.each([...'TKAS'])(
    'finds no foul in a grid and row that are all %s, so only exceptions need the check',
    (cell) => {
      const way = { ...WAYS['las-vegas'], twoPair: cell.repeat(78), quads: cell.repeat(13) };
      expect(audit(way, 'lowest').fouls).toBe(0);
    },
  );
});
