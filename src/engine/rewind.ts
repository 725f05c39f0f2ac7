import type { Game, RoundState } from './game';
import type { Mark } from './mark';
import { playPerfectly, type Round } from './round';

/**
 * How many actions to keep so that a mark can still be avoided. That is often fewer than came before it, as some slips
 * are noticed only later.
 */
export function justBefore(game: Game, round: Round, mark: Mark): number {
  let state = game.start(round.house, round.scenario, round.seed);
  const states = [state];
  for (const action of round.actions.slice(0, mark.action)) states.push((state = game.step(state, action)));
  const count = ({ marks }: RoundState): number => marks.filter(({ id }) => id === mark.id).length;
  return Math.max(
    0,
    states.findLastIndex((from) => count(playPerfectly(game, from).state) === count(from)),
  );
}
