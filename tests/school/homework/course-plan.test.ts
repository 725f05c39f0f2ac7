import { describe, expect, test } from 'vitest';
import { exercisesOf } from '../../../src/engine/course';
import { stream } from '../../../src/engine/random';
import { definition } from '../../../src/games/pai-gow/definition';
import { coursePlan } from '../../../src/school/homework/course-plan';

const { course, houses } = definition;
const MONDAY = '2027-01-04';

describe.each(Object.entries(houses.builtIn))('the plan for %s', (_, house) => {
  const days = coursePlan(course, house, MONDAY);
  const tasks = days.flatMap((day) => day.tasks);
  const placeOf = (id: string) => tasks.findIndex((task) => task.kind === 'lesson' && task.lesson === id);

  test('has every lesson that the house uses, once, in the course’s order', () => {
    const needed = course.lessons.filter((lesson) => {
      const exercises = exercisesOf(lesson);
      return exercises.length === 0 || exercises.some((make) => make(house, stream('any')));
    });
    expect(needed.length).toBeLessThan(course.lessons.length);
    expect(tasks.flatMap((task) => (task.kind === 'lesson' ? task.lesson : []))).toEqual(needed.map(({ id }) => id));
  });

  test('drills nothing before it is taught, and ends with real chips and a shift', () => {
    const weaning = placeOf(course.lessons.find(({ weans }) => weans)!.id);
    for (const [place, task] of tasks.entries()) {
      if (task.kind === 'rounds')
        expect([place > placeOf('whole-table'), task.chips === 'real']).toEqual([true, place > weaning]);
      if (task.kind !== 'drill') continue;
      const { skills } = course.drills.find(({ id }) => id === task.drill)!;
      const taught = course.skills.filter(({ id }) => skills.includes(id)).map(({ lesson }) => placeOf(lesson));
      expect(Math.max(...taught)).toBeGreaterThan(0);
      expect(Math.max(...taught)).toBeLessThan(place);
    }
    expect(tasks.some((task) => task.kind === 'rounds' && task.chips)).toBe(true);
    expect(tasks.at(-1)!.kind).toBe('shift');
  });

  test('has fifteen days of about equal work', () => {
    const minutes = days.map((day) => day.minutes);
    const mean = minutes.reduce((a, b) => a + b) / 15;
    expect(minutes).toHaveLength(15);
    for (const each of minutes) expect(Math.abs(each - mean) / mean).toBeLessThan(0.25);
  });
});

test('a plan that starts on a Saturday runs from Monday to Friday for three weeks', () => {
  expect(coursePlan(course, houses.base, '2027-01-02').map(({ due }) => Number(due.slice(8)))).toEqual([
    4, 5, 6, 7, 8, 11, 12, 13, 14, 15, 18, 19, 20, 21, 22,
  ]);
});
