import type { ComponentChildren } from 'preact';
import type { Span } from '../engine/excerpt';
import type { Move, RoundState } from '../engine/game';
import type { Sound } from '../felt/sound/recipes';

export interface ThumbViewProps<State extends RoundState = RoundState, M extends Move = Move> {
  readonly state: State;
  /** The unconfirmed work. It has the table's own form, so that turning the phone loses none of it. */
  readonly draft: unknown;
  onDraft(this: void, draft: unknown): void;
  send(this: void, move: M): void;
  play(this: void, sound: Sound): void;
}

/** Some of a game's exercises, laid out for one thumb on a phone held upright. They make the table's own moves. */
export interface ThumbUi<State extends RoundState = RoundState, M extends Move = Move> {
  /** Whether the view offers every move that this part of a round can need. */
  fits(span: Span): boolean;
  View(props: ThumbViewProps<State, M>): ComponentChildren;
}
