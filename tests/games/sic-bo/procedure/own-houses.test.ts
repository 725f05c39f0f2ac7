import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playPerfectly } from '../../../../src/engine/round';
import { readHouse } from '../../../../src/formats/house-file';
import { likelyMistake, problemsOf } from '../../../../src/games/sic-bo/course/coach/hints';
import { comparePayLines } from '../../../../src/games/sic-bo/course/compare-houses';
import { course } from '../../../../src/games/sic-bo/course/course';
import { questionAt } from '../../../../src/games/sic-bo/course/worksheet';
import { definition } from '../../../../src/games/sic-bo/definition';
import { HOUSES, versionOf, type House } from '../../../../src/games/sic-bo/procedure/house';
import { houseRules } from '../../../../src/games/sic-bo/procedure/house-rules';
import { sicBo } from '../../../../src/games/sic-bo/procedure/phases';
import { play, sitDown } from '../../../../src/games/sic-bo/procedure/play-chips';
import { betsOf, spotsOf } from '../../../../src/games/sic-bo/rules/bets';
import { oddsOn } from '../../../../src/games/sic-bo/rules/pay-table';
import { spotOf } from '../../../../src/games/sic-bo/rules/spots';
import { withBets } from '../../../../src/games/sic-bo/ui/house/choose-bets';
import '../../../../src/games/sic-bo/ui/learning';
import { ruleBook } from '../../../../src/games/sic-bo/ui/learning/rule-book';
import { say, t } from '../../../../src/i18n';
import { errorMessageOf } from '../../../formats/error-message';
import { testOwnHouses } from '../../own-dice-houses';
import { AUSTRALIAN, ODD_AND_EVEN_DICE } from '../other-houses';
import { ownHouses, scenarios } from './arbitraries';
import { spot, table } from './slips';
import '../../../../src/features/learn/words/en/lesson';
import '../../../../src/games/sic-bo/words/en/classroom';
import '../../../../src/games/sic-bo/words/en/hints';

testOwnHouses({ definition, houses: ownHouses, scenarios, isOptional: () => false });

const withLine = (house: House, line: string, terms: unknown) => ({
  ...house,
  pays: { ...house.pays, lines: { ...house.pays.lines, [line]: terms } },
});

test('players bet only on the layout, and every pay is exact and can be made in chips', () => {
  let fractions = 0;
  fc.assert(
    fc.property(ownHouses, scenarios, fc.string(), (house, scenario, seed) => {
      playPerfectly(sicBo, sicBo.start(house, scenario, seed), (move, { bets, dome }) => {
        for (const bet of bets) expect(spotsOf(house)).toContain(spotOf(bet.spot));
        if (move.type !== 'pay') return false;
        const { pays, to } = oddsOn(house.pays, spotOf(move.spot), dome.dice.faces);
        expect([move.sum * to, move.sum % 25]).toEqual([bets.find((bet) => bet.spot === move.spot)!.sum * pays, 0]);
        fractions += Number(to > 1);
        return false;
      });
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(fractions).toBeGreaterThan(50);
});

describe('a bet at 3 to 2', () => {
  const paying = () => table([], ODD_AND_EVEN_DICE, { winner: 'two-odd' }).until('pay');
  const bet = paying().state.bets[0]!.sum;

  test.each([
    [3, 'undivided'],
    [2.5, 'withStake'],
  ])('paid %d times over is marked and explained', (times, guess) => {
    const [mark] = paying().do((it) => ({ type: 'pay', spot: spot(it), sum: bet * times })).state.marks;
    expect(mark).toMatchObject({ id: 'wrong-pay', facts: { win: bet * 1.5 } });
    expect(t('sicBo.mark.wrong-pay.due', mark!.facts)).toContain('pays 3 to 2');
    expect(likelyMistake(mark!, ODD_AND_EVEN_DICE)?.key).toBe(`sicBo.likely.${guess}`);
  });

  test('is told as a fraction by the coach, the hints and a worksheet', () => {
    const { state, next: move } = paying();
    const advice = sicBo.advise(state);
    const { ask, reasons } = questionAt({ drill: 'payout', state, advice, move });
    expect(say(advice)).toContain('3 for every 2');
    expect(problemsOf(state)[1]!.hints[1]!.sentences.map(say).join(' ')).toMatch(
      /3 to 2\. Divide the bet by 2, then multiply by 3/,
    );
    expect([ask, ...reasons].map(say).join(' ')).toMatch(/shows 3 to 2\..*÷ 2 × 3/);
  });

  test.each([
    [500, 750, undefined],
    [25, 25, true],
  ])('of %i cents wins %i on the player’s side', (chip, win, rounded) => {
    const spins = Array.from({ length: 12 }, (_, i) =>
      play(play(sitDown(ODD_AND_EVEN_DICE, `side${i}`), { type: 'add', spot: 'two-odd', chip }), { type: 'spin' }),
    );
    const won = spins.find((each) => each.outcome!.dice.faces.filter((face) => face % 2).length === 2)!;
    expect([won.balance, won.outcome!.rounded]).toEqual([100_000 + win, rounded]);
  });
});

test('a learner meets only the bets that their house has', () => {
  const taught = (house: House): string =>
    [
      ...course.lessons.flatMap((lesson) => lesson.ideas(house)).flatMap(({ says }) => says.map(say)),
      ...problemsOf(table(['triple'], house, { extent: 'point' }).state).flatMap(({ hints }) =>
        hints.flatMap(({ sentences }) => sentences.map(say)),
      ),
      ...ruleBook(house).chapters[1]!.articles.map(({ title }) => title),
    ].join('\n');
  const [odd, parity, macau] = [/Odd(, | and )Even/, /all three odd/i, /pair and|three of four/i];
  const meets = (house: House) =>
    [odd, parity, macau, /3 to 2/, /single number/i].map((words) => words.test(taught(house)));
  expect(meets(AUSTRALIAN)).toEqual([true, false, false, false, true]);
  expect(meets(ODD_AND_EVEN_DICE)).toEqual([false, true, false, true, true]);
  expect(meets({ ...HOUSES.macau, bets: ['small-big', 'totals'] })).toEqual([false, false, false, false, false]);
});

test('an audition covers each kind of bet that the house has, and no other', () => {
  const { topics } = definition.examiner.builtIn('audition', {
    ...ODD_AND_EVEN_DICE,
    bets: ['totals', 'two-odd-even'],
  });
  expect(topics).toEqual(['pay:total', 'pay:two-odd']);
  expect(definition.examiner.builtIn('audition', HOUSES.macau).topics).toHaveLength(11);
});

test('Compare finds a bet that is added, and one fraction changed for another', () => {
  const lines = (from: House, to: House) => comparePayLines(from, to).map(({ line }) => line);
  const dearer = withLine(ODD_AND_EVEN_DICE, 'two-odd-even', { odds: { pays: 7, to: 5 }, limit: 10_000 });
  expect(lines(ODD_AND_EVEN_DICE, dearer)).toEqual(['two-odd-even']);
  expect(lines(HOUSES.online, withBets(HOUSES.online, [...betsOf(HOUSES.online), 'all-odd-even']))).toEqual([
    'all-odd-even',
  ]);
});

test('only a house that the first release could not read needs version 2', () => {
  const { macau, online } = HOUSES;
  const fraction = withLine(macau, 'two', { odds: { pays: 11, to: 2 }, limit: 10_000 });
  const single = { ...macau, pays: { ...macau.pays, singleTwice: { pays: 5, to: 2 } } };
  expect([macau, online, AUSTRALIAN, fraction, single].map(versionOf)).toEqual([1, 1, 2, 2, 2]);
  expect(withBets(withBets(online, ['totals', 'two-odd-even']), betsOf(online))).toStrictEqual(online);
});

test.each([
  [{ ...AUSTRALIAN, bets: ['totals', 'field'] }, /"house.bets.1" should be one of .*not "field"/],
  [{ ...AUSTRALIAN, bets: ['totals', 'totals'] }, /"house.bets" has the wrong length: it should be >=2, not 1/],
  [{ ...AUSTRALIAN, bets: ['totals', 'two-odd-even'] }, /"house.pays.lines.two-odd-even" is missing/],
  [withLine(AUSTRALIAN, 'two', { odds: 1.5, limit: 100 }), /"house.pays.lines.two.odds" should be a whole number/],
  [
    withLine(AUSTRALIAN, 'two', { odds: { pays: 3, to: 0 }, limit: 100 }),
    /"house.pays.lines.two.odds.to" is out of range/,
  ],
  [
    withLine(AUSTRALIAN, 'two', { odds: { pays: 6, to: 5 }, limit: 100 }),
    /"house.pays.lines.two.limit" is out of range: it should be >=200/,
  ],
])('a bad house is refused with its field and the cause', (house, message) => {
  expect(errorMessageOf(() => readHouse(house, houseRules))).toMatch(message);
});
