import { exercisesOf, type Course } from '../../engine/course';
import { DRILL_ITEMS } from '../../study/drill-length';
import type { AskedTask } from './assignment';

const MINUTES_AN_IDEA = 0.75;
const MINUTES_AN_EXERCISE = 1;
/** A learner takes this many times a drill's aim. */
const SLOWNESS = 2;
const MINUTES_A_SKILL = 3;

/** About how long a task takes. It is this project's own estimate. */
export function minutesFor(course: Course, house: unknown, task: AskedTask): number {
  switch (task.kind) {
    case 'lesson': {
      const lesson = course.lessons.find(({ id }) => id === task.lesson);
      return lesson
        ? lesson.ideas(house).length * MINUTES_AN_IDEA + exercisesOf(lesson).length * MINUTES_AN_EXERCISE
        : 0;
    }
    case 'drill': {
      const { par = 0, length = DRILL_ITEMS } = course.drills.find(({ id }) => id === task.drill) ?? {};
      return (length * par * SLOWNESS) / 60_000;
    }
    case 'skill':
      return MINUTES_A_SKILL;
    case 'rounds':
      return task.count * course.timing.roundMinutes;
    case 'shift':
      return task.minutes;
  }
}
