import { perfectAction } from '../../../../../src/engine/round';
import { DEFAULT_HOUSE } from '../../../../../src/games/pai-gow/procedure/house';
import { shiftGame } from '../../../../../src/games/pai-gow/shift/procedure';
import { balanceOf } from '../../../../../src/games/pai-gow/shift/procedure/accounts';
import { isSpare } from '../../procedure/spare-moves';

// Shared by the tests of a shift and by its benchmark.

export function shiftOf(minutes, more = {}) {
  return { shuffle: 'hand', extent: 'full', events: 'usual', chips: 'real', shift: { minutes }, ...more };
}

/** Every state of a perfect shift, and the action that follows each but the last. */
export function perfectShift(seed, scenario, house = DEFAULT_HOUSE) {
  const states = [shiftGame.start(house, scenario, seed)];
  const actions = [];
  for (let next; actions.length < 10_000 && (next = perfectAction(shiftGame, states.at(-1))); actions.push(next))
    states.push(shiftGame.step(states.at(-1), next));
  return { states, actions };
}

export function isBalanced(state): boolean {
  const { cameIn, isHere } = balanceOf(state);
  const counts = [...Object.values(state.shift.tubes), ...state.shift.guests.map(({ chips }) => chips)];
  return cameIn === isHere && counts.every((count) => Number.isInteger(count) && count >= 0);
}

function maySkip(states, actions, at): boolean {
  const { shift } = states[at];
  if (shift.inRound) {
    const end = states.findIndex((state, later) => later > at && !state.shift.inRound);
    return isSpare(states[at], actions[at + 1], states[end - 1]);
  }
  // A dealer may see that a tube differs from the slip before they prove it. It is counted for the corrected slip.
  const again = states.findIndex((state, later) => later > at && state.shift.job?.done.includes('corrected'));
  return (
    actions[at].type === 'count-tube' &&
    states[again]?.shift.part === shift.part &&
    actions[again].chip === actions[at].chip
  );
}

/** Leaves out each needed move in turn. Without its last move, a shift is simply not over. */
export function leaveOutEach({ states, actions }) {
  const needed = [...actions.keys()].filter(
    (at) => at < actions.length - 1 && actions[at].type !== 'wait' && !maySkip(states, actions, at),
  );
  const unmarked = needed.flatMap((at) => {
    let state = states[at];
    for (let next = at + 1; next < actions.length && state.marks.length === 0; next++)
      state = shiftGame.step(state, actions[next]);
    return state.marks.length > 0 ? [] : `${states[0].shift.seed}: ${shiftGame.advise(states[at]).id} at ${at}`;
  });
  return { needed: needed.length, unmarked };
}
