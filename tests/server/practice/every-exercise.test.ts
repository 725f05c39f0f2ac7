import { describe, expect, it } from 'vitest';
import { gameNamed, GAMES } from '../../../src/cli/games';
import { exercisesOf } from '../../../src/engine/course';
import type { PracticeRecord } from '../../../src/school/practice/routes';
import { judge } from '../../../src/server/practice/judge';
import { drillItem, lessonItem } from './records';

const at = Date.UTC(2027, 0, 1);

function outcomeOf(sent: PracticeRecord) {
  try {
    const { passed, last } = judge({ game: gameNamed }, JSON.parse(JSON.stringify(sent)) as PracticeRecord);
    return { id: sent.id, passed, last };
  } catch (error) {
    return { id: sent.id, error: String(error) };
  }
}

const houses = GAMES.flatMap(({ game, houses: { builtIn }, course }) =>
  Object.entries(builtIn).map(([name, house]) => ({ game: game.id, name, house, course })),
);

describe.each(houses)('a perfect dealer of $game in the house $name', ({ game, house, course }) => {
  it('passes each exercise of each lesson, and finishes the lesson with the last that the house has', () => {
    for (const { id: lesson, ...rest } of course.lessons) {
      const dealt = exercisesOf({ id: lesson, ...rest })
        .map((_, item) => lessonItem({ id: `${lesson}-${item}`, at, game, house, lesson, item, last: true }))
        .filter((each) => each !== null);
      expect(dealt.map(outcomeOf)).toEqual(
        dealt.map(({ id }, i) => ({ id, passed: true, last: i === dealt.length - 1 })),
      );
    }
  }, 60_000);

  it('gets an item of each skill right', () => {
    const dealt = course.skills.flatMap(({ id: skill }) => drillItem({ id: skill, at, game, house, skill }) ?? []);
    expect(dealt.map(outcomeOf)).toEqual(dealt.map(({ id }) => ({ id, passed: true, last: false })));
  }, 60_000);
});
