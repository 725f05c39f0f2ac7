import { describe, expect, test, vi } from 'vitest';
import { dealExercise } from '../../../../src/engine/course';
import { InputError } from '../../../../src/engine/input-error';
import { stream } from '../../../../src/engine/random';
import { packHouse } from '../../../../src/formats/packed-house';
import type { RoundUi } from '../../../../src/game-api/round-ui';
import { compareHouses } from '../../../../src/games/bo-bing/course/compare-houses';
import { HOUSE_NAMES, HOUSES } from '../../../../src/games/bo-bing/procedure/house';
import { houseRules } from '../../../../src/games/bo-bing/procedure/house-rules';
import { ALL_THROWS, rowsIn } from '../../../../src/games/bo-bing/rules/throw-table';
import { gradeOf, nameOfThrow } from '../../../../src/games/bo-bing/rules/throws';
import { boBingUi as gameUi } from '../../../../src/games/bo-bing/ui';
import { boBingLearningUi } from '../../../../src/games/bo-bing/ui/learning';
import { ruleBook } from '../../../../src/games/bo-bing/ui/learning/rule-book';
import { boBingRoundUi } from '../../../../src/games/bo-bing/ui/round';
import { hasWords, tForGame } from '../../../../src/i18n';
import { Narrator } from '../../../../src/play/table/narrator';
import { openSession } from '../../../engine/open-session';
import '../../../../src/play/words/en/play';

test.each([{}, { customs: ['sixes-equal'] } as const])(
  'the pictured throws fall in their rows, which have the ways that all the throws give, in %j',
  (house) => {
    const rowOf = (faces: readonly number[]): string => gradeOf(faces, house) ?? nameOfThrow(faces);
    const rows = Array.from({ length: ALL_THROWS }, (_, n) =>
      rowOf([...n.toString(6).padStart(6, '0')].map((digit) => Number(digit) + 1)),
    );
    for (const { row, faces, ways } of rowsIn(house)) {
      expect([rowOf(faces), rows.filter((each) => each === row).length]).toEqual([row, ways]);
    }
    expect(new Set(rows).size).toBe(rowsIn(house).length);
  },
);

describe('a link', () => {
  test('carries a house of one’s own, a size of table and incidents', () => {
    const house = { ...HOUSES.tournament, name: 'Club', minutes: 12 };
    const settings = { house: packHouse(house, houseRules), extent: 'short', players: '5', incidents: 'die-out' };
    expect(boBingRoundUi.setUp(settings)).toEqual({
      house,
      scenario: { extent: 'short', events: 'usual', players: 5, incidents: ['die-out'] },
    });
    expect(gameUi.houses).toEqual(HOUSE_NAMES);
  });

  test.each([
    ['players', '1'],
    ['players', '13'],
    ['incidents', 'flood'],
    ['house', 'default'],
  ])('is refused with %s=%s', (name, value) => {
    expect(() => boBingRoundUi.setUp({ extent: 'full', [name]: value })).toThrow(InputError);
  });
});

test('houses are compared rule by rule', () => {
  const rules = (from: keyof typeof HOUSES, to: keyof typeof HOUSES): string[] =>
    compareHouses(HOUSES[from], HOUSES[to]).map(({ rule }) => rule);
  expect(rules('traditional', 'traditional')).toEqual([]);
  expect(rules('traditional', 'old-custom')).toEqual(['dieOut']);
  expect(rules('final', 'tournament')).toEqual(['time']);
  expect(rules('old-custom', 'final')).toEqual([
    'start',
    'order',
    'extras',
    'second',
    'empties',
    'end',
    'throwOff',
    'afterwards',
  ]);
});

describe.each(HOUSE_NAMES)('the %s house', (name) => {
  const house = HOUSES[name];

  test('has a rule book in words, and a task for every exercise', () => {
    const { course } = boBingLearningUi;
    expect(JSON.stringify(ruleBook(house), (key, value: unknown) => (key === 'picture' ? null : value))).not.toMatch(
      /boBing\.|\{\{/,
    );
    const makes = [...course.lessons.flatMap(({ alone }) => alone), ...course.skills.map(({ exercise }) => exercise)];
    const tasks = makes
      .flatMap((make) => make(house, stream('task')) ?? [])
      .map(({ span }) => `boBing.task.${span.from}`);
    expect(tasks.filter((key) => !hasWords(key))).toEqual([]);
  });

  test('can drill each difference from every other house', () => {
    const makes = HOUSE_NAMES.flatMap((from) => boBingLearningUi.differences(HOUSES[from], house));
    expect(makes.length).toBeGreaterThan(5);
    for (const make of new Set(makes))
      expect(dealExercise(boBingRoundUi.procedure.game, house, make, 'drill')).not.toBeNull();
  });
});

test('the shared screens speak of a game for Bo Bing only', () => {
  expect([tForGame('bo-bing', 'card.next'), tForGame('pai-gow', 'card.next')]).toEqual(['Next game', 'Next round']);
});

test('Watch goes through a full game at under four seconds a turn, not counting the ghost finger', async () => {
  vi.useFakeTimers();
  const round = { ...boBingRoundUi.setUp({ extent: 'full' }), seed: 'watch', actions: [] };
  const roundUi: RoundUi = boBingRoundUi;
  const { game } = roundUi.procedure;
  const { isRoutine } = roundUi.table;
  const { session } = openSession({ game, round, wakes: false });
  new Narrator({ game, session, isBrisk: () => false, isRoutine, demonstrate: () => Promise.resolve() }).play();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  const turns = session.round.actions.filter(({ type }) => type === 'pass').length;
  expect(session.state).toMatchObject({ complete: true, marks: [] });
  expect(session.elapsed / turns).toBeLessThan(4000);
});
