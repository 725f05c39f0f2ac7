import type { Action, Game, Move, RoundState } from '../../src/engine/game';
import { perfectAction } from '../../src/engine/round';

export type Wanted<S, M extends Move> = M['type'] | ((move: M, state: S) => boolean);

/** Plays any game perfectly, except where a test steps in. */
export class Player<S extends RoundState, M extends Move> {
  readonly actions: Action<M>[] = [];

  constructor(
    private readonly game: Game<never, never, S, M>,
    public state: S,
  ) {}

  protected take(action: Action<M>) {
    this.actions.push(action);
    this.state = this.game.step(this.state, action);
  }

  /** False when the round ends first. */
  playTo(wanted: Wanted<S, M>) {
    for (let next = perfectAction(this.game, this.state); next; next = perfectAction(this.game, this.state)) {
      if (typeof wanted === 'string' ? next.type === wanted : wanted(next, this.state)) return true;
      if (this.actions.length > 3000) throw new Error('The round does not end.');
      this.take(next);
    }
    return false;
  }

  do(...moves: (M | ((player: this) => M))[]) {
    for (const move of moves)
      this.take({ ...(typeof move === 'function' ? move(this) : move), at: this.state.clock + 1 });
    return this;
  }

  /** Plays perfectly until a wanted move is next. */
  until(wanted: Wanted<S, M>) {
    if (!this.playTo(wanted)) throw new Error('The round ended before that move.');
    return this;
  }

  /** Plays perfectly up to and including a wanted move. */
  through(wanted: Wanted<S, M>) {
    return this.until(wanted).do(this.next);
  }

  /** Plays the rest perfectly, and gives the ids of all the marks. */
  finish() {
    this.playTo(() => false);
    if (!this.state.complete) throw new Error('Nothing is due, but the round is not complete.');
    return this.state.marks.map((mark) => mark.id);
  }

  get next() {
    return this.game.due(this.state)[0]!;
  }
}
