import { exercisesOf, type Course, type Drill, type Lesson, type MakeExercise, type Skill } from '../../engine/course';
import { stream } from '../../engine/random';
import type { AskedTask } from './assignment';

/** The parts of a course that one house has a use for, in the course's order. */
export interface Offer {
  readonly lessons: readonly Lesson[];
  readonly skills: readonly Skill[];
  readonly drills: readonly Drill[];
  readonly realChips: boolean;
  readonly shift: boolean;
}

export function offerOf(course: Course, house: unknown): Offer {
  const canUse = (make: MakeExercise<unknown, unknown>): boolean => make(house, stream('usable')) !== null;
  const skills = course.skills.filter(({ exercise }) => canUse(exercise));
  return {
    lessons: course.lessons.filter((lesson) => exercisesOf(lesson).length === 0 || exercisesOf(lesson).some(canUse)),
    skills,
    drills: course.drills.filter((drill) => skills.some(({ id }) => drill.skills.includes(id))),
    realChips: course.lessons.some(({ weans }) => weans),
    shift: course.lessons.some(({ ofShift }) => ofShift),
  };
}

export function isOffered(offer: Offer, task: AskedTask): boolean {
  switch (task.kind) {
    case 'lesson':
      return offer.lessons.some(({ id }) => id === task.lesson);
    case 'drill':
      return offer.drills.some(({ id }) => id === task.drill);
    case 'skill':
      return offer.skills.some(({ id }) => id === task.skill);
    case 'rounds':
      return offer.realChips || !task.chips;
    case 'shift':
      return offer.shift;
  }
}
