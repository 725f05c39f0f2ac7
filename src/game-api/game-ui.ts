import type { ComponentChildren, ComponentType } from 'preact';
import type { GameDefinition } from '../engine/game-definition';
import type { Advice, Game, Move, RoundState, Speech } from '../engine/game';
import type { Instruction } from '../engine/instruction';
import type { Mark } from '../engine/mark';
import type { Phrase } from '../engine/phrase';
import type { Beginnings } from '../engine/rewind';
import type { Table, TableHost, TableOptions } from '../felt/table';
import type { RoundFile } from '../formats/round-file';
import type { HouseUi } from './house-ui';
import type { LearningUi } from './learning-ui';
import type { Display } from '../play/link';
import type { Coaching } from '../play/table/coach-bar';
import type { Settings } from './settings';

/** Something chosen before a round, on the home screen or in a link. Its words are `choice.<name>.*`. */
export interface Choice {
  readonly name: string;
  readonly values: readonly string[];
  /** What a link means when it leaves this out. Changing it changes the round that old links open. */
  readonly usual: string;
  /** What a first visit starts with, where that is not `usual`. */
  readonly beginner?: string;
  /** A beginner has no need of it: it waits under "More options", and goes unmentioned while it is `usual`. */
  readonly more?: true;
  /** Any value but `usual` replaces a part of the house, so taking up a house puts it back. */
  readonly overridesHouse?: true;
}

export interface PageProps {
  /** As a link names it. */
  readonly house: string | undefined;
  readonly seed: string | null;
  readonly display: Display;
  readonly muted: boolean;
  /** Draws the bar with the way home and the sound switch. A game cannot import it, as it needs the list of games. */
  readonly bar: (coaching: Coaching) => ComponentChildren;
}

/** A screen of one game's own, offered on its home. Its words are `game.<game>.page.<id>`. */
export interface GamePage {
  readonly id: string;
  load(): Promise<ComponentType<PageProps>>;
}

/** The little that is known of a game before it loads. */
export interface GameUi {
  readonly id: string;
  /** The built-in houses, named under `game.<id>.house`. A link that names no house means the first. */
  readonly houses: readonly [string, ...string[]];
  /** Shown on the home screen. */
  readonly choices: readonly Choice[];
  /** The names of further settings that only a link can make. */
  readonly linkOnly: readonly string[];
  readonly pages?: readonly GamePage[];
  loadRound(): Promise<RoundUi>;
  loadHouses(): Promise<HouseUi>;
  /** Its words go under the kit's `words`, as `exam.kind`, `exam.task`, `exam.incident` and `exam.blueprint`. */
  loadDefinition(): Promise<GameDefinition>;
}

export interface CallButton<M extends Move> {
  readonly id: string;
  readonly label: string;
  readonly move: M;
}

export interface Keypad<M extends Move> {
  readonly keys: readonly number[];
  move(key: number): M;
}

/** The next stage to offer a learner who is ready for it. */
export interface NextStage {
  readonly reason: string;
  readonly label: string;
  readonly changes: Settings;
}

/** All that the shared screens know of a game. */
export interface RoundUi<
  House = unknown,
  Scenario = unknown,
  State extends RoundState = RoundState,
  M extends Move = Move,
> {
  readonly game: Game<House, Scenario, State, M>;
  /** The name under which its words are registered, as in `<words>.step.<step>`. */
  readonly words: string;
  readonly beginnings: Beginnings<State>;
  /** Turns settings into a round, and throws an InputError at one that it cannot use. */
  setUp(settings: Settings): { house: House; scenario: Scenario };
  /** Checks a stored round, and throws an InputError if this game cannot replay it. */
  read(file: unknown): RoundFile<House, Scenario, M>;
  loadTable(): Promise<{
    mountTable(host: TableHost<M>, state: State, options: TableOptions): Promise<Table<State, M>>;
  }>;
  loadLearning(): Promise<LearningUi<House, Scenario>>;
  /** `draft` is the work that the trainee has laid out on the table, and not yet confirmed. */
  instruct(state: State, draft: unknown): Instruction<M>;
  /** Every call of this kind of round, whatever is due. */
  calls(state: State): readonly CallButton<M>[];
  /** Null in a game where no number is called. */
  keypad(state: State): Keypad<M> | null;
  /** Whether a move comes in long runs, which Watch hurries through. */
  isBrisk(move: M): boolean;
  /** Whether some advice comes up on most turns of a long game. Watch tells it in full once, and then briefly. */
  isRoutine?(advice: Advice): boolean;
  /** Whether a move needs this handle in view, so that a slip card keeps clear of it. */
  needsInView(move: M, handle: string): boolean;
  speaker(by: Speech['by']): string;
  /** What follows a clean round with these settings, where the game has stages of its own. */
  nextStage(settings: Settings): NextStage | null;
  /** What a mark would have cost, in sentences. They give the answer away, so they show only beside what was due. */
  costOf(mark: Mark): readonly Phrase[];
  /** Pictures a mark beyond its sentences, or renders nothing. */
  MarkDetail(props: { mark: Mark; house: House }): ComponentChildren;
  /** `advice` is where a coached trainee has got to, so that the sheet can open at its page. */
  Rules(props: { house: House; scenario: Scenario; advice?: Advice }): ComponentChildren;
}
