import type { Move, RoundState } from '../engine/game';
import type { Point } from './geometry';
import type { Layer } from './interactive';
import type { Art, Effect } from './picture';
import type { ShowSlip } from './showing';
import type { Sound } from './sound/recipes';
import type { TableOptions } from './table';

export interface Sized {
  /** CSS pixels to one table unit. */
  readonly unit: number;
}

/** Everything that a table's code can read, and everything that it can do. */
export interface View<State, M, Layout, Draft> {
  readonly state: State;
  /** The move that led to this state. */
  readonly move: M | undefined;
  readonly layout: Layout;
  readonly options: TableOptions;
  readonly draft: Draft;
  /** How many of the table's `patience` times have passed since the trainee last did anything. */
  readonly waited?: number;
  /** Makes a move, and returns the state that it led to. */
  readonly send: (move: M) => State;
  /** Changes the draft, which is the work that the trainee has not yet confirmed. */
  readonly edit: (change: (draft: Draft) => Draft) => void;
  readonly play: (sound: Sound) => void;
  readonly openKeypad: () => void;
}

/** How a move is made: strokes one after another. A stroke of one point is a tap. */
export interface Demonstration {
  readonly strokes: readonly (readonly Point[])[];
  /** It is one step of a longer gesture, so the finger is already down and leaves no trail. */
  readonly brief?: boolean;
}

/** The sounds and effects that go with a move. */
export interface Cue {
  readonly sounds: readonly Sound[];
  readonly effects: readonly Effect[];
}

/** A game's table, as pure functions. `mountFelt` runs it in the browser. */
export interface TableDefinition<State extends RoundState, M extends Move, Layout extends Sized, Draft> {
  /** The size is in CSS pixels. */
  layOut(width: number, height: number): Layout;
  /** Returns the part of a saved draft that is still valid in this state. `saved` is unchecked, and may be anything. */
  readDraft(saved: unknown, state: State): Draft;
  compose(view: View<State, M, Layout, Draft>): Layer;
  /** Art that the gestures of every round need. It is painted before the first move, on a table that can be touched. */
  preloadArt?(view: View<State, M, Layout, Draft>): readonly Art[];
  /** Times without a move or an edit, in milliseconds and in rising order, at which the table is drawn again. */
  readonly patience?: readonly number[];
  /** `before` is the state before the move. */
  cue(view: View<State, M, Layout, Draft>, before: State): Cue;
  demonstrate(view: View<State, M, Layout, Draft>, layer: Layer, move: M): Demonstration | undefined;
  /** It loads at the first slip, so that the first card does not wait for it. */
  loadShowSlip?(): Promise<ShowSlip<View<State, M, Layout, Draft>>>;
}
