import type { Action, Game, Move, RoundState } from './game';
import { checkMarkCount } from './limits';

/** Everything that is needed to replay a round. */
export interface Round<House = unknown, Scenario = unknown, M extends Move = Move> {
  readonly seed: string;
  readonly house: House;
  readonly scenario: Scenario;
  readonly actions: readonly Action<M>[];
}

/** Throws an InputError at a round that earns more marks than any dealer could. */
export function replay<H, C, S extends RoundState, M extends Move>(game: Game<H, C, S, M>, round: Round<H, C, M>): S {
  let state = game.start(round.house, round.scenario, round.seed);
  for (const action of round.actions) {
    state = game.step(state, action);
    checkMarkCount(state.marks.length);
  }
  return state;
}

const PERFECT_PACE_MS = 400;

/** The action that a perfect dealer takes next, or null when the round is over. */
export function perfectAction<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  state: S,
): Action<M> | null {
  const [move] = game.due(state);
  if (!move) return null;
  const soonest = state.clock + PERFECT_PACE_MS;
  return { ...move, at: move.type === 'wait' ? Math.max(soonest, state.wakeAt ?? 0) : soonest };
}

/** Deals perfectly from `from` until the round ends, or until `stop` is true of the next action. */
export function playPerfectly<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  from: S,
  stop: (next: Action<M>, state: S) => boolean = () => false,
): { state: S; actions: Action<M>[] } {
  const actions: Action<M>[] = [];
  let state = from;
  for (let next = perfectAction(game, state); next && !stop(next, state); next = perfectAction(game, state)) {
    actions.push(next);
    state = game.step(state, next);
  }
  return { state, actions };
}

/** Leaves out each move that a right dealer may skip, such as setting down a cup whose lid they then lift. */
export function onlyNeeded<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  from: S,
  perfect: readonly Action<M>[],
): Action<M>[] {
  const endsClean = (start: S, next: number): boolean => {
    let state = start;
    for (let at = next; at < perfect.length && state.marks.length === 0; at++)
      state = game.step(state, perfect[at] as Action<M>);
    return state.complete && state.marks.length === 0;
  };
  let state = from;
  return perfect.filter((action, at) => {
    if (action.type !== 'wait' && endsClean(state, at + 1)) return false;
    state = game.step(state, action);
    return true;
  });
}
