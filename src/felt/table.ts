import type { Move, RoundState } from '../engine/game';
import type { Mark } from '../engine/mark';
import type { Box } from './geometry';
import type { IdleDrag } from './idle-drag';

// In this file, a box is in CSS pixels, from the top left of the table's parent element.
export type { Box };

/** One line of a thing's menu: something to do, or a further menu. */
export type MenuItem = { readonly id: string; readonly label: string } & (
  | { readonly run: () => void; /** The menu stays open, for moves that repeat. */ readonly stay?: boolean }
  | { readonly items: readonly MenuItem[] }
);

/** Something on the table that can be handled, as the keyboard, a screen reader and the menus see it. */
export interface Handle {
  /** Stable, such as `deck`, `stack-3` or `bet-2`. */
  readonly id: string;
  /** What it is, and whatever a sighted dealer can see of it. */
  readonly label: string;
  /** Where it takes a touch. At least 44 by 44. */
  readonly box: Box;
  /** Does what a tap on it does. */
  readonly activate: () => void;
}

/** The things that are on the table after this number of actions. */
export interface TableSnapshot {
  readonly handles: readonly Handle[];
  readonly actions: number;
}

export interface SlipToShow<State extends RoundState> {
  readonly mark: Mark;
  /** The table to show it on, once the trainee has stopped dealing. Without this, it is the table as it is now. */
  readonly state?: State;
}

export interface TableOptions {
  readonly seatNumbers: boolean;
  /** Whether the coach is on. The things that it names are then lit. */
  readonly coached?: boolean;
  readonly animate: boolean;
  readonly muted: boolean;
  /** False while the table only shows a round, as in Watch. */
  readonly interactive: boolean;
  readonly renderer: 'auto' | 'canvas';
}

/** What a table needs from the screen around it. */
export interface TableHost<M extends Move> {
  /** The table fills this element and follows its size. */
  readonly parent: HTMLElement;
  /**
   * Makes a move. The host calls `show` with the new state before this returns. `midStroke` says that the finger is
   * still moving, and may make another in the next frame.
   */
  send(move: M, midStroke: boolean): void;
  openMenu(title: string, near: Box, items: readonly MenuItem[]): void;
  /** Opens the keypad on which a number is called. */
  openKeypad(): void;
  /**
   * Called after every change, or run of quick changes. The screen redraws only then, so that the felt is drawn first.
   */
  onShown(shown: TableSnapshot): void;
  /** Called with the parts of the table in which a slip is being shown, whenever they may have changed. */
  onSlipShown?(boxes: readonly Box[]): void;
  /** Called as each drag ends, with the reason if it did nothing. */
  onDrag?(idle: IdleDrag | undefined): void;
  /** Work not yet confirmed, such as cards moved to Low or a pay being built. It is JSON, to keep across a reload. */
  readonly draft: unknown;
  onDraft(draft: unknown): void;
}

export interface Table<State extends RoundState, M extends Move> {
  /** Draws a state. `move` is what led to it, and picks the animation and the sound. Without one, the table starts afresh. */
  show(state: State, move?: M): void;
  /** Shows with a ghost finger how a move is made, without making it. Calls and waits have nothing to show. */
  demonstrate(move: M): Promise<void>;
  /** Shows the first of these slips that has a picture, and leaves it there. With none, the picture goes. */
  showSlips(slips: readonly SlipToShow<State>[]): Promise<void>;
  /** Makes everything move this many times as fast as usual. */
  setSpeed(speed: number): void;
  setOptions(options: TableOptions): void;
  destroy(): void;
}

export type MountTable<State extends RoundState, M extends Move> = (
  host: TableHost<M>,
  state: State,
  options: TableOptions,
) => Promise<Table<State, M>>;
