import type { ComponentChildren } from 'preact';
import type { Advice, Move, RoundState, Speech } from '../engine/game';
import type { GameProcedure } from '../engine/game-definition';
import type { Instruction } from '../engine/instruction';
import type { Mark } from '../engine/mark';
import type { Table, TableHost, TableOptions } from '../felt/table';
import type { Settings } from './settings';

/** How this device draws a table. */
export type Display = Pick<TableOptions, 'renderer' | 'animate'>;

/** What the bar above the table says. */
export interface Coaching {
  readonly heading: string;
  readonly line?: string;
  /** The line shows only once it has held for a moment. Until then the last one stays. */
  readonly afterPause?: boolean;
  /** Figures at the far end, such as the time and the score. */
  readonly tally?: ComponentChildren;
  /** The way out, where that is not to the home screen. */
  readonly leave?: { readonly label: string; readonly run: () => void };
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

/** The felt, and what the screen around it needs to know of a game's moves. */
export interface TableUi<State extends RoundState = RoundState, M extends Move = Move> {
  /** The felt is loaded apart from the rest, because it brings Phaser with it. */
  load(): Promise<{
    mountTable(host: TableHost<M>, state: State, options: TableOptions): Promise<Table<State, M>>;
  }>;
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
}

/** The interface parts that set up a round, deal it and show its marks. */
export interface RoundUi<
  House = unknown,
  Scenario = unknown,
  State extends RoundState = RoundState,
  M extends Move = Move,
> {
  readonly procedure: GameProcedure<House, Scenario, State, M>;
  readonly table: TableUi<State, M>;
  /** Turns settings into a round, and throws an InputError at one that it cannot use. */
  setUp(settings: Settings): { house: House; scenario: Scenario };
  /** What follows a clean round with these settings, where the game has stages of its own. */
  nextStage(settings: Settings): NextStage | null;
  /** Pictures a mark beyond its sentences, or renders nothing. */
  MarkDetail(props: { mark: Mark; house: House }): ComponentChildren;
  /** `advice` is where a coached trainee has got to, so that the sheet can open at its page. */
  Rules(props: { house: House; scenario: Scenario; advice?: Advice }): ComponentChildren;
}
