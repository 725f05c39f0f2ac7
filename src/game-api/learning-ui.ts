import type { ComponentChildren } from 'preact';
import type { Course, MakeExercise, TeachingPoint } from '../engine/course';
import type { Accuracy } from '../study/trends';
import type { RuleBook } from './rule-book';

/**
 * All that the learning screens know of a game. Besides the words that a course names, they use `<words>.task.<from>`
 * for each advice at which an exercise begins: what to do, with no hint of how.
 */
export interface LearningUi<House = unknown, Scenario = unknown> {
  readonly course: Course<House, Scenario>;
  ruleBook(house: House): RuleBook;
  /** Exercises in what a dealer who comes from another house has to do differently. One listed twice comes twice as often. */
  differences(from: House, to: House): MakeExercise<House, Scenario>[];
  /** The same without holding up the page, for a game in which they take long to find. */
  differencesInWorker?(from: House, to: House): Promise<MakeExercise<House, Scenario>[]>;
  /** Pictures a lesson beyond its sentences, or renders nothing. */
  LessonPicture(props: { lesson: string; house: House }): ComponentChildren;
  /** Pictures one of a lesson's points, or renders nothing. */
  PointPicture?(props: { point: TeachingPoint; house: House }): ComponentChildren;
  /** Draws the tallies of the details that the course's uses carry, under a heading of its own. */
  DetailMap(props: {
    tallies: ReadonlyMap<string, Accuracy>;
    house: House;
    onDrill: (details: readonly string[]) => void;
  }): ComponentChildren;
  /** An exercise in one detail, for a map that offers drills. Null for an unknown one. The drill's name is `<words>.heat.title`. */
  exerciseIn?(detail: string): MakeExercise<House, Scenario> | null;
  /** Lets someone put a case to the rules. Its name is `<words>.checker.title`. */
  Checker(props: { house: House }): ComponentChildren;
}
