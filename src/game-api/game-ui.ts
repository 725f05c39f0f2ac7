import type { ComponentChildren, ComponentType } from 'preact';
import type { Course } from '../engine/course';
import type { Move, RoundState } from '../engine/game';
import type { GameDefinition } from '../engine/game-definition';
import type { NamedHouse } from '../engine/house';
import type { HouseUi } from './house-ui';
import type { LearningUi } from './learning-ui';
import type { CoachBarContent, DisplayOptions, RoundUi } from './round-ui';
import type { GameChoices } from './settings';

export interface GamePageProps {
  /** The link's `house` setting. */
  readonly house: string | undefined;
  readonly seed: string | null;
  readonly display: DisplayOptions;
  readonly muted: boolean;
  /**
   * Draws the top bar, with the Home button and the sound switch. It comes from the app, so it is the same in every
   * game.
   */
  readonly bar: (coaching: CoachBarContent) => ComponentChildren;
}

/** An extra screen that only one game has. The home screen offers it. Its words are `game.<game>.page.<id>`. */
interface GamePage {
  readonly id: string;
  load(): Promise<ComponentType<GamePageProps>>;
}

/** All the interface parts of a game. Only this small object loads with the app. Each part loads when it is needed. */
export interface GameUi<
  House = unknown,
  Scenario = unknown,
  State extends RoundState = RoundState,
  M extends Move = Move,
> extends GameChoices {
  readonly pages?: readonly GamePage[];
  /** Also loads the game's words for exams: `<words>.exam.kind`, `.task`, `.incident` and `.blueprint`. */
  loadDefinition(): Promise<GameDefinition<House, Scenario, State, M>>;
  /** With `noShift`, the code of a shift is left out, so that the first card of a single round comes sooner. */
  loadRound(options?: { readonly noShift: boolean }): Promise<RoundUi<House, Scenario, State, M>>;
  /**
   * The course, with the names of its lessons, skills and drills but without what the lessons show and say. A game
   * with large lessons has this, so that its first card comes sooner.
   */
  loadCourse?(): Promise<Course<House, Scenario>>;
  loadLearning(): Promise<LearningUi<House, Scenario>>;
  loadHouses(): Promise<HouseUi<House & NamedHouse>>;
}

/** The game's course, by the smallest download that has it. */
export async function loadCourse(gameUi: GameUi): Promise<Course<unknown, unknown>> {
  return gameUi.loadCourse?.() ?? (await gameUi.loadLearning()).course;
}
