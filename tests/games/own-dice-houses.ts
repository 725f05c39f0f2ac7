import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealExercise, exercisesOf } from '../../src/engine/course';
import { gameForItem } from '../../src/engine/exam';
import { excerpt } from '../../src/engine/excerpt';
import type { GameDefinition } from '../../src/engine/game-definition';
import { score } from '../../src/engine/mark';
import { stream } from '../../src/engine/random';
import { playPerfectly, replay } from '../../src/engine/round';
import { formatHouseFile, houseInFile, readHouse } from '../../src/formats/house-file';
import { packHouse, unpackHouse } from '../../src/formats/packed-house';
import { say } from '../../src/i18n';
import { UNFILLED } from '../engine/any-game';

interface Setup {
  definition: GameDefinition;
  houses: fc.Arbitrary<unknown>;
  scenarios: fc.Arbitrary<unknown>;
  /** A move that a perfect dealer makes, and that may be left out. */
  isOptional(action, before): boolean;
}

/** What must hold of a dice game in any house that a user can enter. */
export function testOwnHouses({ definition, houses, scenarios, isOptional }: Setup) {
  const { game, course, examiner, houses: rules } = definition;
  const seeds = fc.string({ maxLength: 8 });

  test('a house is the same from its file and from its link', () => {
    fc.assert(
      fc.property(houses, (house) => {
        expect(readHouse(houseInFile(JSON.parse(formatHouseFile(house, rules)), game.id), rules)).toEqual(house);
        expect(unpackHouse(packHouse(house, rules), rules)).toEqual(house);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('the perfect round scores 100, and leaving out any one needed move earns a mark', () => {
    fc.assert(
      fc.property(houses, scenarios, seeds, (house, scenario, seed) => {
        let before = game.start(house, scenario, seed);
        const { state, actions } = playPerfectly(game, before);
        expect([state.complete, score(state.marks)]).toEqual([true, 100]);
        // Without its last move, a round is simply not over.
        for (const [i, action] of actions.slice(0, -1).entries()) {
          if (action.type !== 'wait' && !isOptional(action, before)) {
            let without = before;
            for (const later of actions.slice(i + 1))
              if (without.marks.length === 0) without = game.step(without, later);
            expect(without.marks, `without ${JSON.stringify(action)}`).not.toEqual([]);
          }
          before = game.step(before, action);
        }
        expect(replay(game, { house, scenario, seed, actions })).toEqual(state);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('an audition can be set, and dealt without a mark', () => {
    fc.assert(
      fc.property(houses, seeds, (house, seed) => {
        const blueprint = examiner.builtIn('audition', house);
        const items = examiner.generateItems(blueprint, house, seed);
        expect(items).toHaveLength(Object.values(blueprint.counts).reduce((sum, count) => sum + count));
        for (const item of items) {
          const played = gameForItem(game, item);
          const { state, actions } = playPerfectly(played, played.start(house, item.scenario, item.seed));
          expect([state.complete, state.marks, actions.length > 0]).toEqual([true, [], true]);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('every lesson and skill that a house uses can be dealt, and has its words and one right answer', () => {
    const makes = [...course.lessons.flatMap(exercisesOf), ...course.skills.map(({ exercise }) => exercise)];
    fc.assert(
      fc.property(houses, (house) => {
        for (const [i, make] of makes.entries()) {
          if (!make(house, stream('usable'))) continue;
          const dealt = dealExercise(game, house, make, `item${i}`);
          expect(dealt, `item ${i}`).not.toBeNull();
          const part = excerpt(dealt!.game ?? game, dealt!.span);
          const { state } = playPerfectly(part, part.start(dealt!.house, dealt!.scenario, dealt!.seed));
          expect([state.complete, state.marks]).toEqual([true, []]);
        }
        const ideas = course.lessons.flatMap((lesson) => lesson.ideas(house));
        const tasks = ideas.flatMap(({ tasks = [] }) => tasks.map((make) => make(stream('task'))));
        const labels = tasks.flatMap(({ options = [] }) => options.flatMap(({ label }) => label ?? []));
        const phrases = [
          ...ideas.flatMap(({ says }) => says),
          ...tasks.flatMap(({ ask, why }) => [ask!, ...why!]),
          ...labels,
        ];
        expect(phrases.map(say).filter((line) => UNFILLED.test(line))).toEqual([]);
        expect(tasks.filter(({ options }) => options!.filter(({ right }) => right).length !== 1)).toEqual([]);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
}
