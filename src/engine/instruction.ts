import type { Advice, Game, Move, RoundState } from './game';

/** The one description of what is due. The coach's words, the light on the table and Show me are all made from it. */
export interface Instruction<M extends Move = Move> extends Advice {
  /** Undefined once the round is over. */
  readonly move: M | undefined;
  /** What the words point to, by the ids that the table gives its things. It must not reveal more than the words do. */
  readonly targets: readonly string[];
  /** The words are for a gesture that stopped half-way, so they show only after a pause. */
  readonly afterPause?: boolean;
}

export function instructionFor<S extends RoundState, M extends Move>(
  game: Pick<Game<never, never, S, M>, 'advise' | 'due'>,
  state: S,
  thingsOf: (move: M, advice: Advice) => readonly string[],
): Instruction<M> {
  const advice = game.advise(state);
  const [move] = game.due(state);
  return { ...advice, move, targets: move ? thingsOf(move, advice) : [] };
}
