import type { Game, RoundState } from './game';
import { checkMarkCount } from './limits';
import type { Mark } from './mark';
import { playPerfectly, type Round } from './round';

/** Where a game's steps begin, which is where a round can be taken over. */
export interface TakeOverPoints<State extends RoundState = RoundState> {
  /** The step that is about to begin, if none of it has been done yet. Null in the middle of a step. */
  stepAt(state: State): string | null;
  /** A number that changes whenever the steps start over, as with a new deal or the next turn. */
  lapAt(state: State): number;
}

export interface TakeOverPoint {
  /** How many actions come before it. */
  readonly action: number;
  readonly step: string;
}

interface Candidate {
  readonly state: RoundState;
  readonly step: string;
}

/** The takeOverPoints before a mark, in order. Those after the mark's own step are left out, as they would skip it. */
function candidatesFor(game: Game, takeOverPoints: TakeOverPoints, round: Round, mark: Mark): Candidate[] {
  const candidates: (Candidate & { skips: number | null })[] = [];
  let last = { lap: NaN, step: null as string | null };
  let dueInLap: number | null = null;
  let state = game.start(round.house, round.scenario, round.seed);
  for (const action of round.actions.slice(0, mark.action + 1)) {
    const [lap, step] = [takeOverPoints.lapAt(state), takeOverPoints.stepAt(state)];
    if ((step ?? game.advise(state).step) === mark.step) dueInLap = lap;
    if (step !== null && (step !== last.step || lap !== last.lap))
      candidates.push({ state, step, skips: step === mark.step ? null : dueInLap });
    last = { lap, step };
    state = game.step(state, action);
    checkMarkCount(state.marks.length);
  }
  return candidates.filter(({ skips }) => skips !== last.lap);
}

/** False if a slip has been made but not yet marked, such as a wrong shuffle before the first card. */
function canBeDealtClean(game: Game, from: RoundState): boolean {
  const unmarked = ({ marks }: RoundState): boolean => marks === from.marks;
  return unmarked(playPerfectly(game, from, (_, state) => !unmarked(state)).state);
}

/**
 * Where to take a round over in order to put a mark right: the beginning of its step, or of the step that was under
 * way when it was made out of turn. It goes further back if another slip would prevent a clean round.
 */
export function takeOverPointFor(game: Game, takeOverPoints: TakeOverPoints, round: Round, mark: Mark): TakeOverPoint {
  const found = candidatesFor(game, takeOverPoints, round, mark).findLast(({ state }) => canBeDealtClean(game, state));
  if (found) return { action: found.state.actions, step: found.step };
  return { action: 0, step: game.advise(game.start(round.house, round.scenario, round.seed)).step };
}

/** How a slip went once its round was taken over: not made again, made `again`, or `another` made in its step. */
type SecondTry = 'put-right' | 'again' | 'another';

/** `since` are the marks that were earned after the take-over. */
export function secondTryAt(slip: Mark, since: readonly Mark[]): SecondTry {
  if (since.some(({ id, severity }) => id === slip.id && severity === slip.severity)) return 'again';
  return since.some(({ step }) => step === slip.step) ? 'another' : 'put-right';
}
