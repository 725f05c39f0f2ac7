import type { ComponentChildren } from 'preact';
import type { Advice, Move, RoundState, Speech } from '../engine/game';
import type { GameProcedure } from '../engine/game-definition';
import type { LikelyMistake, Problem } from '../engine/hint';
import type { NamedHouse } from '../engine/house';
import type { Instruction } from '../engine/instruction';
import type { Mark } from '../engine/mark';
import type { Table, TableHost, TableOptions } from '../felt/table';
import type { GlossaryTerm } from '../ui/glossary';
import type { Language } from '../i18n/languages';
import type { FirstExample } from './first-example';
import type { Settings } from './settings';

/** How this device draws a table. */
export type DisplayOptions = Pick<TableOptions, 'renderer' | 'animate'>;

/** What the bar above the table says. */
export interface CoachBarContent {
  readonly heading: string;
  readonly line?: string;
  /** The new line shows only after it has stayed the same for a moment. Until then, the previous line stays. */
  readonly afterPause?: boolean;
  /** Numbers at the end of the bar, such as the time and the score. */
  readonly tally?: ComponentChildren;
  /** The exit button, if it does not go to the home screen. */
  readonly leave?: { readonly label: string; readonly run: () => void };
}

export interface CallButton<M extends Move> {
  readonly id: string;
  readonly label: string;
  /** For a reader of another language than the table's. */
  readonly meaning?: string;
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

/** A game's table, and what the table screen needs to know about its moves. */
interface TableUi<State extends RoundState = RoundState, M extends Move = Move> {
  /** The table loads separately, because it needs Phaser, which is large. */
  load(): Promise<{
    mountTable(host: TableHost<M>, state: State, options: TableOptions): Promise<Table<State, M>>;
  }>;
  /** `draft` is the work that the trainee has laid out on the table, and not yet confirmed. */
  instruct(state: State, draft: unknown): Instruction<M>;
  /** What has to be worked out for the duty that is due, in order. Empty if the duty needs no thought. */
  problems(state: State, draft: unknown): readonly Problem[];
  /** Where the same problems come up again, as in each round of a shift, this tells one time from the next. */
  partOf?(state: State): number | undefined;
  /** The buttons for every call in this kind of round, not only the call that is due. */
  calls(state: State): readonly CallButton<M>[];
  /** True where the set of calls changes as play goes on. The bar then keeps one size, so that the table does not move. */
  callsChange?(state: State): boolean;
  /** Null in a game where no number is called. */
  keypad(state: State): Keypad<M> | null;
  /** Whether a move is repeated many times in a row, like dealing a card. Watch plays such moves faster. */
  isRepetitive(move: M): boolean;
  /** Whether some advice comes up on most turns of a long game. Watch gives it full time once, and less after that. */
  isRoutine?(advice: Advice): boolean;
  /** Whether the trainee must see this handle to make this move. A slip card is placed so that it does not cover it. */
  needsInView(move: M, handle: string): boolean;
  /** The language of what is said at this table. */
  language(): Language;
  /** Whether the hints for this duty speak of a handle that its move does not need. They must not cover it either. */
  hintsSpeakOf?(duty: string, handle: string): boolean;
  speakerName(by: Speech['by'], state: State): string;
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
  /** Turns settings into a house and a scenario. Throws an InputError if a setting is invalid. */
  setUp(settings: Settings): { house: House & NamedHouse; scenario: Scenario };
  /** The stage to offer after a clean round with these settings, or null if there is none. */
  nextStage(settings: Settings): NextStage | null;
  readonly glossary: () => readonly GlossaryTerm[];
  /** The mistake that probably lay behind a mark. `before` gives the state before its action, if that is known. */
  likelyMistake(mark: Mark, house: House, before: () => State | undefined): LikelyMistake | null;
  readonly firstExample?: FirstExample<State>;
  /** A picture that explains a mark, or nothing. */
  MarkDetail(props: { mark: Mark; house: House }): ComponentChildren;
  /** The Rules sheet. `advice` is the coach's current advice, so that the sheet can open at the matching tab. */
  Rules(props: { house: House; scenario: Scenario; advice?: Advice }): ComponentChildren;
}
