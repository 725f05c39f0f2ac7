import { expect, test } from 'vitest';
import { GAMES } from '../../src/app/games';
import { dealExercise } from '../../src/engine/course';
import { excerpt } from '../../src/engine/excerpt';
import type { Game } from '../../src/engine/game';
import { playPerfectly } from '../../src/engine/round';

/** The same game, whose coach has other keys for every sentence, and no variants of any. */
function reworded(game: Game): Game {
  return {
    ...game,
    advise(state) {
      const advice = game.advise(state);
      return { ...advice, key: 'other.words', facts: { ...advice.facts, case: 'other' } };
    },
  };
}

test.each(GAMES)('rewording the coach of $id moves no lesson, drill or exam item', async (gameUi) => {
  const [roundUi, { rules }] = await Promise.all([gameUi.loadRound(), gameUi.loadHouses()]);
  const { course } = await gameUi.loadLearning();
  const makes = new Set([
    ...course.lessons.flatMap(({ coached, alone }) => [...coached, ...alone]),
    ...course.skills.map(({ exercise }) => exercise),
  ]);
  const house = Object.values(rules.builtIn).at(-1);
  const exercises = (game: Game) =>
    [...makes].flatMap((make, i) => {
      const dealt = dealExercise(game, house, make, `item${i}`);
      if (!dealt) return [];
      const part = excerpt(game, dealt.span);
      return { dealt, moves: playPerfectly(part, part.start(dealt.house, dealt.scenario, dealt.seed)).actions };
    });
  const today = exercises(roundUi.procedure.game);
  expect(today.length).toBeGreaterThan(makes.size * 0.75);
  expect(exercises(reworded(roundUi.procedure.game))).toEqual(today);
});
