import type { Move, RoundState } from '../engine/game';
import type { Demonstration } from './layers/ghost-finger';
import type { Art, Effect } from './picture';
import type { Sound } from './sound/recipes';
import type { TableOptions } from './table';
import type { Layer } from './interactive';

export interface Sized {
  /** CSS pixels to one table unit. */
  readonly unit: number;
}

/** All that a part of a table may look at, and all that it may do. */
export interface View<State, M, Layout, Draft> {
  readonly state: State;
  /** What led to this state. */
  readonly move: M | undefined;
  readonly layout: Layout;
  readonly options: TableOptions;
  readonly draft: Draft;
  /** Makes a move, and returns the state that it led to. */
  readonly send: (move: M) => State;
  /** Changes the work not yet confirmed. */
  readonly edit: (change: (draft: Draft) => Draft) => void;
  readonly play: (sound: Sound) => void;
  readonly openKeypad: () => void;
}

export interface Cue {
  readonly sounds: readonly Sound[];
  readonly effects: readonly Effect[];
}

/** A game's table, as pure functions. `mountFelt` brings it to life. */
export interface TableDefinition<State extends RoundState, M extends Move, Layout extends Sized, Draft> {
  /** The size is in CSS pixels. */
  layOut(width: number, height: number): Layout;
  /** Whatever of a kept draft still fits this state. What was kept may be anything. */
  readDraft(saved: unknown, state: State): Draft;
  compose(view: View<State, M, Layout, Draft>): Layer;
  /** Art that is likely to be wanted soon. It is painted between frames, so that no gesture waits for it. */
  preloadArt?(view: View<State, M, Layout, Draft>): readonly Art[];
  /** The sounds and flourishes that go with a change. */
  cue(view: View<State, M, Layout, Draft>, before: State): Cue;
  demonstrate(view: View<State, M, Layout, Draft>, layer: Layer, move: M): Demonstration | undefined;
}
