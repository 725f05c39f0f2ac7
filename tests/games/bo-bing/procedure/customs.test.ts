import { describe, expect, test } from 'vitest';
import { dealExercise } from '../../../../src/engine/course';
import { total } from '../../../../src/engine/dice';
import { readHouse } from '../../../../src/formats/house-file';
import { problemsOf } from '../../../../src/games/bo-bing/course/coach/hints';
import { compareHouses } from '../../../../src/games/bo-bing/course/compare-houses';
import { course, differences } from '../../../../src/games/bo-bing/course/course';
import { definition } from '../../../../src/games/bo-bing/definition';
import { HOUSES, versionOf, type House } from '../../../../src/games/bo-bing/procedure/house';
import { houseRules } from '../../../../src/games/bo-bing/procedure/house-rules';
import { boBing } from '../../../../src/games/bo-bing/procedure/phases';
import { type Scenario } from '../../../../src/games/bo-bing/procedure/scenario';
import { prizesLeft } from '../../../../src/games/bo-bing/procedure/state';
import { CUSTOMS, prizesFor, RULE_SETS, strengthOf, type Custom } from '../../../../src/games/bo-bing/rules/throws';
import { withCustom } from '../../../../src/games/bo-bing/ui/house/customs-form';
import '../../../../src/games/bo-bing/ui/learning';
import { ruleBook } from '../../../../src/games/bo-bing/ui/learning/rule-book';
import { say, t } from '../../../../src/i18n';
import { Player } from '../../../engine/player';
import { errorMessageOf } from '../../../formats/error-message';
import { testOwnHouses } from '../../own-dice-houses';
import { ownHouses, scenarios } from './arbitraries';
import { passes, passOn, type Referee } from './slips';
import '../../../../src/games/bo-bing/words/en/hints';

testOwnHouses({
  definition,
  houses: ownHouses,
  scenarios: scenarios.map((scenario) => ({ ...scenario, extent: 'short' })),
  isOptional: (action, { holder }) => action.type === 'crown' && action.player === holder,
});

const dice = (text: string) => [...text].map(Number);
const keeping = (name: keyof typeof HOUSES, ...customs: Custom[]): House => ({ ...HOUSES[name], customs });

function game(house: House, scenario: Partial<Scenario>, seed = 'test'): Referee {
  return new Player(boBing, boBing.start(house, { extent: 'short', events: 'quiet', ...scenario }, seed));
}

/** The throws from the highest down, with `=` between equals. */
function ranking(house: House, throws: string[]): string {
  const strength = (text: string) => strengthOf(dice(text), house);
  const sorted = throws.toSorted((a, b) => strength(b) - strength(a));
  return sorted.reduce((text, each, i) => `${text}${strength(sorted[i - 1]!) === strength(each) ? '=' : ' '}${each}`);
}

describe.each(RULE_SETS)('in the %s game', (rules) => {
  test('five alike can rank by its own number before the sixth die', () => {
    const throws = ['444466', '111116', '333335', '666661', '666663', '444441'];
    expect(ranking(keeping(rules, 'five-by-number'), throws)).toBe('444441 666663 666661 333335 111116 444466');
  });

  test('every six alike but fours can be equal', () => {
    const throws = ['444446', '222222', '111111', '666666', '444444', '444411'];
    expect(ranking(keeping(rules, 'sixes-equal'), throws)).toBe('444411 444444 222222=111111=666666 444446');
  });

  test('a challenge is judged by the custom, and a slip is explained by it', () => {
    const challenged = (house: House, seed: string) =>
      game(house, { incidents: ['challenge'], rivals: 'five-alike' }, seed).until('crown');
    const house = keeping(rules, 'five-by-number');
    const seed = Array.from({ length: 30 }, (_, i) => `five${i}`).find(
      (each) => challenged(house, each).next.player !== challenged(HOUSES[rules], each).next.player,
    )!;
    const referee = challenged(house, seed);
    expect(problemsOf(referee.state)[0]!.hints[1]!.sentences.map(say).join()).toMatch(/by their own number/);
    const [mark] = referee.do(challenged(HOUSES[rules], seed).next).state.marks;
    expect(mark!.id).toBe('wrong-holder');
    expect(t('boBing.mark.wrong-holder.why', mark!.facts)).toMatch(/by their own number/);
  });

  test('an equal six alike does not take the zhuangyuan over', () => {
    const moves = Array.from({ length: 30 }, (_, i) =>
      game(keeping(rules, 'sixes-equal'), { incidents: ['challenge'], rivals: 'six-alike' }, `six${i}`).until('crown'),
    ).map(({ state, next }) => [state.bowl!.faces[0] === 4 ? state.bowl!.player : state.holder, next.player]);
    expect(moves.filter(([due, given]) => due !== given)).toEqual([]);
  });

  test('six alike can end the game at once, with prizes left', () => {
    const thrown = () => game(keeping(rules, 'six-ends-game'), { incidents: ['six-alike'] }).through('crown');
    const { state, next } = thrown();
    expect([new Set(state.bowl!.faces).size, state.holder, next.type]).toEqual([1, state.bowl!.player, 'end']);
    expect(prizesLeft(state).length).toBeGreaterThan(0);
    expect(thrown().do(passOn).finish()).toEqual(['wrong-end']);
    expect(boBing.due({ ...state, house: HOUSES[rules] })[0]!.type).toBe('pass');
    expect(boBing.due({ ...state, bowl: { ...state.bowl!, dieOut: true } })[0]!.type).toBe('pass');
  });

  test('there can be no extra prizes, and giving one is marked', () => {
    const house = keeping(rules, 'no-extras');
    const prizes = ['444411', '333334', '222244', '222241'].map((text) => prizesFor(dice(text), house));
    expect(prizes).toEqual([[], [], ['sijin'], ['sijin']]);
    const called = (each: House) => game(each, { extent: 'full', incidents: ['extra-prize'] }).through('call');
    const extra = called(HOUSES[rules]).state.memory.awards.at(-1)!;
    expect(
      called(house)
        .do({ type: 'award', ...extra })
        .finish(),
    ).toEqual(['wrong-prize']);
  });

  test('play can go clockwise, from the opening count on', () => {
    const referee = game(keeping(rules, 'clockwise'), { extent: 'full', players: 12 }).through('pass');
    const { player, faces } = referee.state.bowl!;
    expect(say(boBing.advise(referee.state))).toMatch(/far clockwise/);
    const first = (player - total(faces) + 1 + 24) % 12;
    expect(passes(referee.through('pass').through('pass')).slice(1)).toEqual([first, (first + 11) % 12]);
    const [mark] = referee.until('pass').do(passOn).state.marks;
    expect(t('boBing.mark.wrong-turn.why', mark!.facts)).toMatch(/go clockwise/);
  });
});

test.each([
  ['five-by-number', ['five-by-number']],
  ['six-ends-game', ['six-ends-game']],
  ['sixes-equal', ['sixes-equal']],
  ['no-extras', ['extras']],
  ['clockwise', ['start', 'order']],
] as const)('Compare finds %s, and drills it', (custom, rules) => {
  const house = keeping('traditional', custom);
  expect(compareHouses(HOUSES.traditional, house).map(({ rule }) => rule)).toEqual(rules);
  expect(compareHouses(house, HOUSES.traditional).map(({ rule }) => rule)).toEqual(rules);
  const dealt = differences(HOUSES.traditional, house).map((make) => dealExercise(boBing, house, make, 'drill'));
  expect([dealt.length > 0, dealt.includes(null)]).toEqual([true, false]);
});

test('the lessons and the rule book teach no rule that a custom replaces', () => {
  const taught = (house: House): string =>
    [
      ...course.lessons.flatMap((lesson) => lesson.ideas(house)).flatMap(({ says }) => says.map(say)),
      ...ruleBook(house).chapters.flatMap(({ articles }) => articles.flatMap(({ text, ours }) => [text, ours])),
    ].join('\n');
  const usual = [
    /Only the sixth die/,
    /five threes and a five beat/,
    /six fours, six ones/,
    /go by their number/,
    /also takes/,
    /counter-clockwise/,
  ];
  expect(usual.filter((rule) => !rule.test(taught(HOUSES.traditional)))).toEqual([]);
  expect(usual.filter((rule) => rule.test(taught(keeping('traditional', ...CUSTOMS))))).toEqual([]);
});

test('an audition has six alike only where it ends the game', () => {
  const has = (house: House) => definition.examiner.builtIn('audition', house).incidents.includes('six-alike');
  expect([HOUSES.final, keeping('final', 'six-ends-game')].map(has)).toEqual([false, true]);
});

test('only a house with customs needs version 2, and an unknown one is refused', () => {
  const house = withCustom(HOUSES.final, 'no-extras', true);
  expect([HOUSES.final, house].map(versionOf)).toEqual([1, 2]);
  expect(withCustom(house, 'no-extras', false)).toStrictEqual(HOUSES.final);
  expect(errorMessageOf(() => readHouse({ ...house, customs: ['red-ones'] }, houseRules))).toMatch(
    /"house.customs.0" should be one of .*not "red-ones"/,
  );
});
