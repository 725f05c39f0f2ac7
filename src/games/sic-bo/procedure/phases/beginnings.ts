import type { Advice } from '../../../../engine/game';
import type { Beginnings } from '../../../../engine/rewind';
import type { Step } from '../marks';
import type { SicBoState } from '../state';

type Test = (state: SicBoState) => boolean;

const always: Test = () => true;
const stillOpen: Test = ({ betting, memory }) => betting === 'open' && !memory.rang;

/** For each step, whether all of it is still to do. What is `always` so leaves nothing behind that cannot be seen. */
const UNTOUCHED: Readonly<Record<Step, Test>> = {
  cover: ({ dome }) => !dome.covered,
  shake: ({ dome }) => dome.presses === 0,
  open: always,
  limits: stillOpen,
  bell: stillOpen,
  read: always,
  result: ({ memory }) => !memory.announced,
  take: always,
  pay: always,
  calls: always,
};

export function beginningsOf(advise: (state: SicBoState) => Advice): Beginnings<SicBoState> {
  return {
    stepAt(state) {
      const { dome, lit } = state;
      // The coach asks for the announcement as part of reading the dice, but it is the first half of the result.
      const good = dome.throw === 'shown' && dome.dice.lie === 'flat' && !lit;
      const step = good ? 'result' : (advise(state).step as Step);
      return UNTOUCHED[step](state) ? step : null;
    },
    lapAt(state) {
      if (advise(state).id === 'pay-old') return 0;
      return state.dome.throws + Number(state.dome.throw !== 'shown');
    },
  };
}
