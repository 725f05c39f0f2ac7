import type { ComponentChildren } from 'preact';
import type { Course, MakeExercise } from '../engine/course';
import type { Figure } from '../engine/idea';
import type { Phrase } from '../engine/phrase';
import type { Accuracy } from '../study/trends';
import type { Phrasebook } from './phrasebook';
import type { ClassroomUi } from './classroom-ui';
import type { RuleBook } from './rule-book';
import type { ThumbUi } from './thumb-ui';

/** How a task went, and what to say about it. `played` ends a task that has no wrong answer. */
export interface Answer {
  readonly outcome: 'right' | 'wrong' | 'played';
  readonly says: readonly Phrase[];
}

export interface FigureProps<Drawn, House> {
  readonly figure: Drawn;
  readonly house: House;
  /** Given where the learner handles the figure. Null takes back what was said, as they try again. */
  readonly onAnswer?: ((answer: Answer | null) => void) | undefined;
}

/** The home screen loads the course to find the next step. It has no use for these, so they load later. */
export interface RuleBookUi<House = unknown> {
  ruleBook(house: House): RuleBook;
  /** Lets someone enter a hand or a throw and see what the rules say. Its title is `<words>.checker.title`. */
  Checker(props: { house: House; onTable?: (hand: string) => void }): ComponentChildren;
}

/**
 * The interface parts for a game's course, drills, progress screen and rule book. The game must also have the text
 * `<words>.task.<from>` for each advice at which an exercise begins. It says what to do, but not how.
 */
export interface LearningUi<House = unknown, Scenario = unknown> {
  readonly course: Course<House, Scenario>;
  loadRuleBook(): Promise<RuleBookUi<House>>;
  loadPhrasebook(house: House): Promise<Phrasebook>;
  /**
   * Exercises in what a dealer must do differently after changing house. An exercise that is listed twice is dealt
   * twice as often.
   */
  differences(from: House, to: House): MakeExercise<House, Scenario>[];
  /** Like `differences`, but off the main thread. It is for a game in which they are slow to find. */
  differencesInWorker?(from: House, to: House): Promise<MakeExercise<House, Scenario>[]>;
  /** Draws a figure of a lesson. */
  Figure(props: FigureProps<Figure, House>): ComponentChildren;
  /**
   * Shows the learner's accuracy for each detail of a skill, such as a cell of the two-pair grid. It draws its own
   * heading.
   */
  DetailMap(props: {
    tallies: ReadonlyMap<string, Accuracy>;
    house: House;
    onDrill: (details: readonly string[]) => void;
  }): ComponentChildren;
  /**
   * An exercise in one detail of the `DetailMap`, or null for an unknown detail. The drill's title is
   * `<words>.heat.title`.
   */
  exerciseIn?(detail: string): MakeExercise<House, Scenario> | null;
  /** Drills for one thumb on a phone. Without it, a phone shows the table. */
  loadThumbUi?(): Promise<ThumbUi>;
  loadClassroom(): Promise<{ classroomUi: ClassroomUi<House, Scenario> }>;
}
