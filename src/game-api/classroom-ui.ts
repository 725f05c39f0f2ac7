import type { ComponentChildren } from 'preact';
import type { MakeExercise } from '../engine/course';
import type { Move, RoundState } from '../engine/game';
import type { Moment, Question } from '../engine/worksheet';

/** Puts a hand from the checker on the table. `hand` is its text in a link. */
export interface HandUi<House = unknown, Scenario = unknown> {
  /** Throws an InputError at text that is not a hand. */
  exercise(hand: string): MakeExercise<House, Scenario>;
  /** The house's answer and its reason. Sizes are in `em`, as it is scaled to fill a projector's screen. */
  Answer(props: { hand: string; house: House }): ComponentChildren;
}

/** The interface parts for teaching a class. `Shown` is the game's description of a worksheet's picture. */
export interface ClassroomUi<
  House = unknown,
  Scenario = unknown,
  State extends RoundState = RoundState,
  M extends Move = Move,
  Shown = unknown,
> {
  questionAt(moment: Moment<State, M>): Question<Shown>;
  /** It has to be clear in black and white. */
  Picture(props: { shown: Shown }): ComponentChildren;
  /** Goes above the questions: how to answer, and whatever a dealer could read at the table, such as a pay table. */
  Instructions(props: { drill: string; house: House }): ComponentChildren;
  readonly hands?: HandUi<House, Scenario>;
}
