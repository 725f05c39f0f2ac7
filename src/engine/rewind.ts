import type { Game, RoundState } from './game';
import { checkMarkCount } from './limits';
import type { Mark } from './mark';
import { playPerfectly, type Round } from './round';

/** Each place that is tried costs a whole perfect round, so beyond this many actions they grow ever further apart. */
const TRIED_ONE_BY_ONE = 200;

function placesToTry(last: number): Set<number> {
  const places = new Set<number>();
  for (let back = 0; back < last; back += back < TRIED_ONE_BY_ONE ? 1 : Math.ceil(back / 10)) places.add(last - back);
  return places;
}

/**
 * How many actions to keep so that a mark can still be avoided. That is often fewer than came before it, as some slips
 * are noticed only later.
 */
export function justBefore(game: Game, round: Round, mark: Mark): number {
  const actions = round.actions.slice(0, mark.action);
  const places = placesToTry(actions.length);
  const states: RoundState[] = [];
  let state = game.start(round.house, round.scenario, round.seed);
  for (const action of actions) {
    state = game.step(state, action);
    checkMarkCount(state.marks.length);
    if (places.has(state.actions)) states.push(state);
  }
  const count = ({ marks }: RoundState): number => marks.filter(({ id }) => id === mark.id).length;
  return states.findLast((from) => count(playPerfectly(game, from).state) === count(from))?.actions ?? 0;
}
