import { describe, expect, test } from 'vitest';
import { gradeOf, isCheckable, makeResult, verifyResult } from '../../../src/certify/attempt/result';
import { readExam, writeExam } from '../../../src/certify/exam/exam';
import { shortfallOf, untestedCriteria, withCompetenceGrading } from '../../../src/certify/grading/coverage';
import { gradeExam } from '../../../src/certify/grading/grade-exam';
import { gameForItem } from '../../../src/engine/exam';
import { fingerprintOf } from '../../../src/formats/fingerprint';
import { DEFAULT_HOUSE, HOUSES } from '../../../src/games/pai-gow/procedure/house';
import { attemptAt, examOf, meanExamOf, PAI_GOW, resultOf, TINY } from '../attempts';
import { roomFor, SIMULATED } from '../dealers/games';
import { PAI_GOW_HABITS } from '../dealers/pai-gow';
import { atRandom, withHabit, type Dealer } from '../dealers/simulate';

const room = roomFor(PAI_GOW, DEFAULT_HOUSE, 'audition');
const saved = (value: unknown) => JSON.parse(JSON.stringify(value));
const habits = (...names: string[]) => names.map((name) => PAI_GOW_HABITS.find((habit) => habit.name === name)!);

/** Makes each slip at the chances that are listed for it, counting from 0. */
function at(...chances: number[]): Dealer {
  const met = new Map<string, number>();
  return (possible) =>
    possible.filter(({ habit: { name } }) => chances.includes(met.set(name, (met.get(name) ?? -1) + 1).get(name)!))[0];
}
const sit = (dealer: Dealer, ...names: string[]) => room.sit('audition', habits(...names), dealer);
const criterion = ({ competences }, id: string) =>
  competences.flatMap((each) => each.criteria).find((each) => each.id === id);
const notShown = ({ competences }) => competences.filter(({ shown }) => !shown).map(({ id }) => id);
const resultFrom = ({ actions }, ending = 'finished') =>
  makeResult({ ...attemptAt(TINY), exam: room.exam, seed: 'audition', actions }, ending, 0, PAI_GOW);

describe('the audition', () => {
  test.each([
    ...Object.values(HOUSES),
    { ...DEFAULT_HOUSE, name: 'Face Up', variant: 'face-up' },
    { ...DEFAULT_HOUSE, name: 'no banking', banking: 'off' },
  ])('in $name always holds a win, a loss, a push, a bad throw and a wrong stub', (house) => {
    const own = roomFor(PAI_GOW, house, 'audition');
    const banks = house.variant !== 'face-up' && house.banking !== 'off';
    for (const seed of ['a', 'b', 'c']) {
      const sat = own.sit(seed, [], withHabit(0));
      const moves = sat.actions.flat().map((action) => (action.type === 'call' ? action.call : action.type));
      const times = (move: string) => moves.filter((each) => each === move).length;
      expect([times('pay'), times('take') + times('pool'), times('tie')].every((count) => count >= 4)).toBe(true);
      expect([times('no-dice') > 0, times('floor')]).toEqual([true, 1]);
      expect([sat.grade.passed, sat.looks, sat.grade.competences.length]).toEqual([true, [], banks ? 10 : 9]);
    }
  });

  test('lists what it did not test, as far as the house has a use for it', () => {
    const { competences } = sit(withHabit(0)).grade;
    expect(untestedCriteria(competences, examOf(), PAI_GOW)).toEqual(
      expect.arrayContaining(['fortune', 'exposed', 'fold']),
    );
    expect(
      untestedCriteria(competences, examOf({}, PAI_GOW, { ...DEFAULT_HOUSE, fortune: null }), PAI_GOW),
    ).not.toContain('fortune');
    expect(untestedCriteria(competences, examOf(), PAI_GOW)).not.toContain('push');
  });
});

describe('a habit fails, however good the rest is', () => {
  test('every house-way hand set wrong', () => {
    const { grade: given } = sit(withHabit(1), 'sets every hand wrong');
    // Four rounds and twelve hands.
    expect(criterion(given, 'house-way')).toMatchObject({ right: 0, chances: 16, fault: 'habit' });
    expect([given.passed, notShown(given)]).toEqual([false, ['house-way']]);
  });

  test('the four cards never shown', () => {
    const { grade: given } = sit(withHabit(1), 'never shows the four cards');
    // Four rounds and two deals.
    expect(criterion(given, 'stub')).toMatchObject({ right: 0, chances: 6, fault: 'habit' });
    expect([given.score >= 90, given.passed]).toEqual([true, false]);
  });

  test('a slip that the paper gives one chance to make, by its second looks', () => {
    const sat = sit(withHabit(1), 'sets three-pair wrong');
    expect(sat.looks.map(({ look }) => look)).toEqual(['house-way', 'house-way']);
    expect(new Set(sat.looks.map(({ scenario }) => scenario.dealerHand.toSorted().join())).size).toBe(2);
    expect([criterion(sat.grade, 'house-way').slips.length, sat.grade.passed]).toEqual([3, false]);
  });

  test('counting the wrong way round, which 1, 8 and 15 would hide', () => {
    const short = roomFor(PAI_GOW, DEFAULT_HOUSE, 'recertification');
    for (let seed = 0; seed < 10; seed++) {
      const { steps, looks } = short.sit(`count-${seed}`, habits('counts the wrong way round'), at(0));
      // It can be seen in both rounds, and in both second looks.
      expect([looks.length, steps]).toEqual([2, 4]);
    }
  });

  test('a prize for a Bo Bing throw that won none, whose second looks are at such throws', () => {
    const { definition, house, habits: all } = SIMULATED.find(({ name }) => name === 'Bo Bing')!;
    const habit = all.filter(({ name }) => name === 'gives a prize for nothing');
    const short = roomFor(definition, house, 'recertification');
    const sat = [13, 14, 15].map((seed) => short.sit(`sitting-${seed}`, habit, withHabit(1)));
    expect(sat.map(({ grade: given }) => criterion(given, 'no-prize').fault)).toEqual(['habit', 'habit', 'habit']);
  });

  test('three different slips in one competence', () => {
    const two = ['takes a push', 'pays a loser'];
    expect(sit(at(0), ...two).grade.passed).toBe(true);
    expect(notShown(sit(at(0), ...two, 'takes a winner').grade)).toEqual(['results']);
  });
});

describe('one slip', () => {
  test.each(PAI_GOW_HABITS.filter(({ routine }) => routine).map(({ name }) => name))('is forgiven: %s', (name) => {
    const { slips, grade: given } = sit(at(0), name);
    expect([slips, given.score < 100, given.passed]).toEqual([1, true, true]);
  });

  test('needs no second look where the step has gone right four times', () =>
    expect(sit(at(0), 'swaps Head and Tail', 'deals the stacks uneven').looks.map(({ look }) => look)).not.toContain(
      'stacks',
    ));

  describe('that calls for second looks', () => {
    const sat = sit(at(0), 'lets a late bet stand');
    const first = sat.outcomes.findIndex(({ marks }) => marks.length > 0);
    const stopped = resultFrom({ actions: sat.actions.slice(0, -1) }, 'timed-out');

    test('passes once they are right, and its result verifies', () =>
      expect(verifyResult(saved(resultFrom(sat)), PAI_GOW).result).toMatchObject({ version: 2, passed: true }));

    test('fails if one is wrong', () => expect(sit(at(0, 2), 'lets a late bet stand').grade.passed).toBe(false));

    test('is not escaped by running out the clock, but is by a waiver', () => {
      expect([stopped.passed, gradeOf(stopped).complete]).toEqual([false, false]);
      expect(gradeOf(stopped, [{ item: first, mark: 0 }])).toMatchObject({ passed: true, score: 100 });
    });

    test('cannot have them cut out of its file', () => {
      const whole = saved(resultFrom(sat));
      const outcomes = whole.outcomes.slice(0, -2);
      const { score, passed } = gradeOf({ ...whole, outcomes });
      const cut = { ...whole, outcomes, score, passed, actions: whole.actions.slice(0, -2) };
      expect(() => verifyResult({ ...cut, fingerprint: fingerprintOf(cut) }, PAI_GOW)).toThrow('marksUnearned');
    });
  });
});

test.each([
  [
    'reads a bad throw',
    'shaking once more',
    ({ duty, state }) => duty === 'lift-lid' && state.cup.shakes === 3 && [{ type: 'shake' }],
  ],
  [
    'takes a push',
    'turning to another seat',
    ({ duty, state, facts }) => {
      const place = state.places.findIndex(({ player, hand }) => player && hand && !hand.open);
      return duty.startsWith('settle') && facts.due === 'tie' && place > 0 && [{ type: 'open', place }];
    },
  ],
])('the second look at a dealer who %s is not ended by %s', (name, _how, detour) => {
  const { looks } = sit(at(0), name);
  const detours = looks.filter((look) => {
    const game = gameForItem(PAI_GOW.game, look);
    const state = game.start(DEFAULT_HOUSE, look.scenario, look.seed);
    const { id: duty, facts } = game.advise(state);
    const [move] = detour({ duty, facts, state }) || [];
    if (move) expect(game.step(state, { ...move, at: 400 }).complete).toBe(false);
    return move;
  });
  expect(detours).not.toEqual([]);
});

test('a dealer who spoils the deal with the wrong stub is given another', () => {
  const paper = PAI_GOW.examiner.generateItems(room.exam.blueprint, DEFAULT_HOUSE, 'audition');
  const faulty = paper.find(({ scenario }) => scenario.incidents?.includes('three-left'))!;
  const spoil = {
    name: 'discards the deck',
    routine: false,
    act: ({ state, duty }) =>
      state.seed === faulty.seed && state.deal === 0 && duty.endsWith('shuffle') && [{ type: 'discard' }],
  };
  const sat = room.sit('audition', [spoil], withHabit(1));
  expect(sat.looks.map(({ look }) => look)).toContain('wrong-stub');
  expect(criterion(sat.grade, 'wrong-stub')).toMatchObject({ right: 1, chances: 1 });
});

test('an item that is not reached is not shown, and a minor mark costs nothing', () => {
  const { actions } = sit(withHabit(0));
  expect(resultFrom({ actions: actions.slice(0, -1) }, 'timed-out').passed).toBe(false);
  const silent = actions.map((item) => item.filter(({ call }) => call !== 'no-more-bets'));
  const result = resultFrom({ actions: silent });
  expect([result.outcomes.some(({ marks }) => marks.length > 0), result.score, result.passed]).toEqual([
    true,
    100,
    true,
  ]);
});

test.each([
  [20, 1, true],
  [20, 2, false],
  [21, 2, true],
  [40, 3, false],
])('with %i chances at a step, %i slips pass: %s', (chances, count, passed) => {
  const slips = Array.from({ length: count }, (_, mark) => ({ mark, duty: '' }));
  const tallies = [{ competence: 'a', criterion: 'a', situation: 'usual', chances, unreached: 0, slips }];
  const outcomes = [{ kind: 'hand', quick: false, complete: true, marks: [], tallies }];
  expect(gradeExam({ ...TINY.blueprint, passMark: 1 }, outcomes, false).passed).toBe(passed);
});

// `npm run bench` has the full run.
describe.each(SIMULATED)('simulated dealers at $name', ({ definition, house, habits: all }) => {
  const audition = roomFor(definition, house, 'audition');

  test('never pass with a slip that they always make', () => {
    const passing = [audition, roomFor(definition, house, 'recertification')].flatMap((exam) =>
      all.filter((habit) => exam.passes(1, [habit], withHabit(1)).passed > 0).map(({ name }) => name),
    );
    expect(passing).toEqual([]);
  });

  test('pass less than 1 time in 4 with one that they make half of the time', () => {
    const rows = all.filter(({ routine }) => routine).map((habit) => audition.passes(2, [habit], withHabit(0.5)));
    expect(rows.every(({ sat }) => sat === 2)).toBe(true);
    expect(rows.reduce((sum, { passed }) => sum + passed, 0) / (2 * rows.length)).toBeLessThan(0.25);
  });

  test('pass 9 times in 10 with no habit', () =>
    expect(audition.passes(10, all, atRandom(0.01)).passed).toBeGreaterThanOrEqual(9));
});

test('a pass on marks in an earlier judge’s name counts only if today’s judge passes it too', () => {
  const later = { ...PAI_GOW, game: { ...PAI_GOW.game, rulesVersion: PAI_GOW.game.rulesVersion + 1 } };
  const honest = saved(resultOf(attemptAt(TINY)));
  const invented = { ...honest, actions: [] };
  expect(isCheckable(verifyResult(honest, later))).toBe(true);
  const verified = verifyResult({ ...invented, fingerprint: fingerprintOf(invented) }, later);
  expect([verified.result.passed, isCheckable(verified)]).toEqual([true, false]);
});

describe('what an exam covers', () => {
  const recertification = PAI_GOW.examiner.builtIn('recertification', DEFAULT_HOUSE);

  test('is no less than the built-in one, for either of them under either rule', () =>
    expect(
      [examOf(), meanExamOf(), examOf(recertification), meanExamOf(recertification)].map((exam) =>
        shortfallOf(exam, PAI_GOW),
      ),
    ).toEqual([null, null, null, null]));

  test('names each thing that it lacks', () => {
    const { counts, incidents } = examOf().blueprint;
    expect(shortfallOf(examOf({ counts: { ...counts, hands: 5 }, incidents: incidents.slice(1) }), PAI_GOW)).toEqual({
      of: 'audition',
      kinds: [{ id: 'hands', has: 5, of: 12 }],
      incidents: ['bad-throw'],
      topics: [],
    });
  });

  test('is today’s audition once the old one is graded by competence, while a quiz stays a quiz', () => {
    expect(withCompetenceGrading(meanExamOf(), PAI_GOW)).toEqual(examOf().blueprint);
    const quiz = meanExamOf(TINY.blueprint);
    const changed = writeExam({ ...quiz, blueprint: withCompetenceGrading(quiz, PAI_GOW), purpose: 'certifying' });
    expect(readExam(saved(changed), PAI_GOW)).toMatchObject({
      version: 2,
      blueprint: { counts: TINY.blueprint.counts },
    });
  });
});
