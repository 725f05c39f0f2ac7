import { describe, expect, test } from 'vitest';
import { gradeOf, makeResult, VerificationError, verifyResult, type Result } from '../../../src/certify/attempt/result';
import { checkSittable, minutesNeeded, readExam } from '../../../src/certify/exam/exam';
import { fingerprintOf } from '../../../src/formats/fingerprint';
import { HOUSES as BO_BING_HOUSES } from '../../../src/games/bo-bing/procedure/house';
import { DEFAULT_HOUSE, HOUSES } from '../../../src/games/pai-gow/procedure/house';
import { INCIDENTS, type Scenario } from '../../../src/games/pai-gow/procedure/scenario';
import { setHand } from '../../../src/games/pai-gow/rules/house-way';
import { HOUSES as SIC_BO_HOUSES } from '../../../src/games/sic-bo/procedure/house';
import { FOUR_BETS } from '../../games/pai-gow/procedure/side-bet-houses';
import { attemptAt, BO_BING, examOf, meanExamOf, PAI_GOW, resultOf, SIC_BO, type Slipper } from '../attempts';

const saved = (value: unknown) => JSON.parse(JSON.stringify(value)) as Result;
const wrongSeatIn =
  (item: number): Slipper =>
  (due, i, state) =>
    i === item && due.type.startsWith('deliver') && (state as unknown as { delivered: number }).delivered === 0
      ? ({ ...due, place: ((due as unknown as { place: number }).place + 1) % 7 } as never)
      : undefined;

describe.each([
  ['Pai Gow', PAI_GOW, Object.values(HOUSES)],
  ['Sic Bo', SIC_BO, Object.values(SIC_BO_HOUSES)],
  ['Bo Bing', BO_BING, Object.values(BO_BING_HOUSES)],
] as const)('%s', (_name, definition, houses) => {
  test.each(['audition', 'recertification'] as const)(
    'a perfect %s scores 100 and verifies, under every house',
    (name) => {
      for (const house of houses) {
        const blueprint = definition.examiner.builtIn(name, house);
        expect(minutesNeeded(blueprint, definition)).toBeLessThanOrEqual(blueprint.minutes);
        expect(blueprint.minutes).toBeLessThanOrEqual(25);
        const result = resultOf(
          attemptAt(readExam(saved(examOf(blueprint, definition, house)), definition), house.name, definition),
          definition,
        );
        expect(verifyResult(saved(result), definition)).toMatchObject({
          result: { score: 100, passed: true },
          today: null,
        });
      }
    },
  );
});

describe('two sittings', () => {
  const seeds = ['a', 'b', 'c', 'd', 'e', 'f'];
  const papers = seeds.map((seed) =>
    PAI_GOW.examiner
      .generateItems(examOf().blueprint, DEFAULT_HOUSE, seed)
      .map((item) => ({ ...item, scenario: item.scenario as Scenario })),
  );

  test('cover the same rounds, incidents and rules', () => {
    const coverage = papers.map((paper) =>
      paper
        .flatMap(({ kind, scenario: { incidents = [], dealerHand, dealerRule } }) => [
          kind,
          ...incidents,
          dealerHand ? setHand(dealerHand, DEFAULT_HOUSE.way, 'second').rule : dealerRule,
        ])
        .sort()
        .join(),
    );
    expect(new Set(coverage).size).toBe(1);
  });

  test('have as many winners to pay', () => {
    const pays = seeds.map(
      (seed) =>
        attemptAt(examOf(), seed)
          .actions.flat()
          .filter((action) => action.type === 'pay' && 'place' in action && action.place !== 0).length,
    );
    expect(pays).toEqual(seeds.map(() => 4 + 2));
  });

  test('share no hand', () => {
    const hands = papers
      .flat()
      .flatMap(({ scenario }) => (scenario.dealerHand ? [scenario.dealerHand.toSorted().join()] : []));
    expect(new Set(hands).size).toBe(6 * 12);
  });

  test('can each hold every incident at once', () => {
    const exam = examOf({ incidents: INCIDENTS, counts: { hand: 3, machine: 2, banked: 1, hands: 0 } }, PAI_GOW, {
      ...DEFAULT_HOUSE,
      variant: 'queen-high',
      sideBets: FOUR_BETS.sideBets,
    });
    for (const seed of seeds) expect(resultOf(attemptAt(exam, seed)).score).toBe(100);
  });
});

test.each([
  ['noBanking', { ...examOf(), house: { ...DEFAULT_HOUSE, banking: 'off' } }],
  ['noRoomForIncident', examOf({ incidents: ['jam'], counts: { hand: 1, machine: 0, banked: 0, hands: 0 } })],
  ['noTopics', examOf({ topics: ['rule:pair-over-made'] }, PAI_GOW, HOUSES['atlantic-city'])],
])('a blueprint that cannot be met is refused: %s', (code, exam) => {
  expect(() => checkSittable(exam, PAI_GOW)).toThrow(code);
});

describe('the grade by the mean', () => {
  const oneSlip = attemptAt(meanExamOf(), 'slip', PAI_GOW, wrongSeatIn(0));

  test('the floor puts a slip right with no retry, and the score is the mean of five parts', () => {
    const result = resultOf(oneSlip);
    expect(oneSlip.actions[0]).toHaveLength(attemptAt(meanExamOf(), 'slip').actions[0]!.length);
    expect(gradeOf(result).parts.map((part) => part.score)).toEqual([75, 100, 100, 100, 100]);
    expect([result.score, result.passed]).toEqual([95, true]);
  });

  test('one listed mark fails outright, unless it is waived', () => {
    const result = resultOf({ ...oneSlip, exam: meanExamOf({ failOn: ['wrong-seat'] }) });
    expect([result.score, result.passed]).toEqual([95, false]);
    expect(gradeOf(result, [{ item: 0, mark: 0 }])).toMatchObject({ score: 100, passed: true });
  });

  test('what time leaves undone scores 0, and an abandoned attempt never passes', () => {
    const perfect = attemptAt(meanExamOf());
    const short = { ...perfect, actions: perfect.actions.slice(0, 4 + 3) };
    expect(makeResult(short, 'timed-out', 0, PAI_GOW)).toMatchObject({ score: 85, passed: true });
    expect(makeResult(short, 'abandoned', 0, PAI_GOW)).toMatchObject({ score: 85, passed: false });
    expect(makeResult({ ...perfect, actions: perfect.actions.slice(0, 3) }, 'timed-out', 0, PAI_GOW)).toMatchObject({
      score: 60,
      passed: false,
    });
  });
});

describe('a changed result is refused', () => {
  const result = saved(resultOf(attemptAt(meanExamOf(), 'slip', PAI_GOW, wrongSeatIn(1))));
  const CHANGES: [string, Partial<Result>][] = [
    ['score', { score: 100 }],
    ['seed', { seed: 'other' }],
    ['house', { exam: { ...result.exam, house: { ...DEFAULT_HOUSE, head: 'left' } } }],
    ['actions', { actions: result.actions.with(0, result.actions[0]!.slice(0, -3)) }],
    ['marks', { score: 100, outcomes: result.outcomes.map((outcome) => ({ ...outcome, marks: [] })) }],
  ];

  test.each(CHANGES)('its %s, even with a fresh fingerprint', (_name, change) => {
    const changed = { ...result, ...change };
    expect(() => verifyResult(changed, PAI_GOW)).toThrow('fingerprint');
    expect(() => verifyResult({ ...changed, fingerprint: fingerprintOf(changed) }, PAI_GOW)).toThrow(VerificationError);
  });

  test('its name', () =>
    expect(() => verifyResult({ ...result, candidate: { name: 'Another', badge: '007' } }, PAI_GOW)).toThrow(
      'fingerprint',
    ));

  test('but not one whose keys were reordered', () => {
    expect(verifyResult(Object.fromEntries(Object.entries(result).reverse()), PAI_GOW).result.score).toBe(95);
  });

  test('nor one whose marks an earlier judge gave', () => {
    const lenient = {
      ...PAI_GOW,
      game: {
        ...PAI_GOW.game,
        rulesVersion: PAI_GOW.game.rulesVersion + 1,
        step: (...given: Parameters<typeof PAI_GOW.game.step>) => ({ ...PAI_GOW.game.step(...given), marks: [] }),
      },
    };
    expect(verifyResult(result, lenient)).toMatchObject({ result: { score: 95 }, today: { score: 100 } });
  });
});
