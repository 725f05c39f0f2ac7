import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { dealExercise, type Course } from '../../src/engine/course';
import { excerpt } from '../../src/engine/excerpt';
import type { Action, Game, Move, RoundState } from '../../src/engine/game';
import { stream } from '../../src/engine/random';
import { perfectAction, playPerfectly, replay } from '../../src/engine/round';
import { hasWords, say } from '../../src/i18n';
import '../../src/games/sic-bo/words/en/chip-course';
import '../../src/play/words/en/chip-lessons';

interface GameTestSetup<H, C, S extends RoundState, M extends Move> {
  game: Game<H, C, S, M>;
  words: string;
  course: Course<H, C>;
  builtIn: H[];
  houses: fc.Arbitrary<H>;
  scenarios: fc.Arbitrary<C>;
  moves: fc.Arbitrary<M>;
  actionSchema: v.GenericSchema<unknown, Action<M>>;
  /** Asserts that nothing has appeared or vanished. */
  conserves(states: S[]): void;
}

export const UNFILLED = /\w\.\w+\.\w|{{|\$t|undefined|NaN| {2}| [.,]/;

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** What must hold of every game, over seeded random houses, scenarios and meddling. */
export function testAsAGame<H, C, S extends RoundState, M extends Move>(setup: GameTestSetup<H, C, S, M>) {
  const { game, words, course, houses, scenarios } = setup;
  const seeds = fc.string({ maxLength: 8 });
  const meddling = fc.array(fc.record({ right: fc.nat(6), any: fc.array(setup.moves, { maxLength: 5 }) }), {
    minLength: 4,
    maxLength: 25,
    size: 'max',
  });

  test('perfect play ends, and never earns a mark, whichever right move it picks', () => {
    fc.assert(
      fc.property(houses, scenarios, seeds, fc.infiniteStream(fc.nat(11)), (house, scenario, seed, choices) => {
        let state = game.start(house, scenario, seed);
        for (let i = 0; i < 1500 && !state.complete; i++) {
          const due = game.due(state);
          state = game.step(state, { ...due[choices.next().value % due.length]!, at: state.clock + 500 });
        }
        expect([state.complete, state.marks]).toEqual([true, []]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('after any actions the game ends, loses nothing, replays alike, and has words for all that it says', () => {
    const lines = new Map<string, string>();
    fc.assert(
      fc.property(houses, scenarios, seeds, meddling, (house, scenario, seed, bursts) => {
        const states = [freeze(game.start(house, scenario, seed))];
        const actions: Action<M>[] = [];
        const take = (action: Action<M> | null) => {
          if (!action) return;
          actions.push(action);
          states.push(freeze(game.step(states.at(-1)!, action)));
        };
        for (const { right, any } of bursts) {
          for (let i = 0; i < right; i++) take(perfectAction(game, states.at(-1)!));
          for (const move of any) take({ ...move, at: states.at(-1)!.clock + 300 });
        }
        for (let i = 0; i < 1500 && !states.at(-1)!.complete; i++) take(perfectAction(game, states.at(-1)!));
        expect(states.at(-1)!.complete).toBe(true);
        setup.conserves(states);
        const stored = v.parse(v.array(setup.actionSchema), JSON.parse(JSON.stringify(actions)));
        expect(replay(game, { house, scenario, seed, actions: stored })).toEqual(states.at(-1));

        for (const state of states) {
          const advice = game.advise(state);
          const parts = state.slips.flatMap(({ mark }) =>
            ['title', 'did', 'due', 'why'].map((part) => ({
              key: `${words}.mark.${mark.id}.${part}`,
              facts: mark.facts,
            })),
          );
          const watch = { ...advice, key: `${advice.key}Watch` };
          for (const phrase of [
            advice,
            watch,
            { key: `${words}.step.${advice.step}`, facts: {} },
            ...state.said,
            ...parts,
          ]) {
            const kind = [
              phrase.key,
              phrase.facts?.case,
              phrase.facts?.kind,
              phrase.facts?.lead,
              Object.keys(phrase.facts ?? {}),
            ].join();
            if (!lines.has(kind) && (phrase !== watch || hasWords(watch.key))) lines.set(kind, say(phrase));
          }
        }
      }),
      { seed: 1, numRuns: 120 },
    );
    expect(lines.size).toBeGreaterThan(80);
    expect([...lines.values()].filter((line) => UNFILLED.test(line))).toEqual([]);
  });

  test('perfect play completes every lesson and skill under every built-in house, and each has its words', () => {
    for (const house of setup.builtIn) {
      const makes = [
        ...course.lessons.flatMap(({ coached, alone }) => [...coached, ...alone]),
        ...course.skills.map((skill) => skill.exercise),
      ];
      makes.forEach((make, i) => {
        if (!make(house, stream(`item${i}`, 'exercise'))) return;
        const dealt = dealExercise(game, house, make, `item${i}`);
        expect(dealt, `item ${i}`).not.toBeNull();
        const part = excerpt((dealt!.game as typeof game | undefined) ?? game, dealt!.span);
        const { state, actions } = playPerfectly(part, part.start(dealt!.house, dealt!.scenario, dealt!.seed));
        expect([state.complete, state.marks, actions.length > 0]).toEqual([true, [], true]);
      });
      const phrases = [
        ...course.lessons.flatMap((lesson) => [
          { key: `${words}.unit.${lesson.unit}` },
          { key: `${words}.lesson.${lesson.id}.title` },
          ...lesson.ideas(house).flatMap(({ says }) => says),
        ]),
        ...course.skills.map((skill) => skill.name),
        ...course.drills.map(({ id }) => ({ key: `${words}.drill.${id}.task` })),
      ];
      expect(phrases.map(say).filter((line) => UNFILLED.test(line))).toEqual([]);
    }
  });
}
