import type { ComponentChildren, ComponentType } from 'preact';
import type { Move, RoundState } from '../engine/game';
import type { GameDefinition } from '../engine/game-definition';
import type { NamedHouse } from '../engine/house';
import type { HouseUi } from './house-ui';
import type { LearningUi } from './learning-ui';
import type { Coaching, Display, RoundUi } from './round-ui';
import type { GameChoices } from './settings';

export interface GamePageProps {
  /** As a link names it. */
  readonly house: string | undefined;
  readonly seed: string | null;
  readonly display: Display;
  readonly muted: boolean;
  /** Draws the bar with the way home and the sound switch. The app hands it over, so that it looks the same in every game. */
  readonly bar: (coaching: Coaching) => ComponentChildren;
}

/** A screen of one game's own, offered on its home. Its words are `game.<game>.page.<id>`. */
export interface GamePage {
  readonly id: string;
  load(): Promise<ComponentType<GamePageProps>>;
}

/** All the interface parts of a game. Only this small object loads with the app: each part loads when it is needed. */
export interface GameUi<
  House = unknown,
  Scenario = unknown,
  State extends RoundState = RoundState,
  M extends Move = Move,
> extends GameChoices {
  readonly pages?: readonly GamePage[];
  /** Brings the words of exams too: `exam.kind`, `exam.task`, `exam.incident` and `exam.blueprint`, under `words`. */
  loadDefinition(): Promise<GameDefinition<House, Scenario, State, M>>;
  loadRound(): Promise<RoundUi<House, Scenario, State, M>>;
  loadLearning(): Promise<LearningUi<House, Scenario>>;
  loadHouses(): Promise<HouseUi<House & NamedHouse>>;
}
