import type { Advice } from '../../../../engine/game';
import type { Beginnings } from '../../../../engine/rewind';
import { prizesFor } from '../../rules/throws';
import type { Step } from '../marks';
import type { BoBingState } from '../state';

type Test = (state: BoBingState) => boolean;

const always: Test = () => true;

/** Where the stock is too short for all that the throw earns, the take-over goes back to the call. */
const noPrizeGiven: Test = ({ memory, bowl, house }) =>
  memory.awards.length === prizesFor(bowl?.faces ?? [], house.rules).length;

function thrownOff({ players }: BoBingState): number {
  return players.filter(({ throwOff }) => throwOff).length;
}

/** For each step, whether all of it is still to do. What is `always` so leaves nothing behind that cannot be seen. */
const UNTOUCHED: Readonly<Record<Step, Test>> = {
  start: ({ phase }) => phase === 'seating',
  turn: always,
  call: always,
  prize: noPrizeGiven,
  zhuangyuan: (state) => state.bowl?.called !== 'zhuangyuan' || noPrizeGiven(state),
  // The rule book begins this step at the empty turn, so a take-over goes back to its call.
  forfeit: () => false,
  'throw-off': (state) => thrownOff(state) === 0,
  end: always,
};

export function beginningsOf(advise: (state: BoBingState) => Advice): Beginnings<BoBingState> {
  return {
    stepAt(state) {
      const step = advise(state).step as Step;
      return UNTOUCHED[step](state) ? step : null;
    },
    // The whole throw-off is one step, though each throw in it counts as a turn.
    lapAt: (state) => state.turn - thrownOff(state),
  };
}
