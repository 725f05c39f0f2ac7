import type { Advice } from '../../../../engine/game';
import type { Beginnings } from '../../../../engine/rewind';
import type { Step } from '../marks';
import { bankerOf, bankersSeat, beingSet, DEALER, PLACES, SEATS, type PaiGowState } from '../state';
import { marksAreRight } from './head-tail';

type Test = (state: PaiGowState) => boolean;

const unmarked: Test = ({ stacks, cup }) =>
  cup.shakes === 0 && stacks.every(({ pushed, turned }) => !pushed && !turned);
const unshuffled: Test = (state) => state.deck.moves.length === 0 && undealt(state);
const undealt: Test = (state) => state.deck.strokes.length === 0 && state.machine.count === null && unmarked(state);
const always: Test = () => true;

/** A folded bet may be taken at any time, so that is no start on the seats. */
const noSeatSettled: Test = (state) =>
  SEATS.every((place) => {
    const { player, hand } = state.places[place] ?? {};
    return place === bankerOf(state) || place === state.plan.folds || !(hand?.open === true || player?.result);
  });

/** For each step, whether all of it is still to do. What is `always` so leaves nothing behind that cannot be seen. */
const UNTOUCHED: Readonly<Record<Step, Test>> = {
  bets: (state) => unshuffled(state) && state.places.every(({ player }) => !player?.envyButton),
  bank: (state) => unshuffled(state) && !state.bank,
  shuffle: unshuffled,
  load: unshuffled,
  deal: undealt,
  stub: (state) => state.deck.at !== 'spread' && unmarked(state),
  'head-tail': unmarked,
  shake: ({ cup, memory }) => cup.shakes === 0 && cup.at !== 'banker' && !memory.bankerShook,
  read: ({ cup }) => !cup.stray && !(cup.covered && cup.throw === 'shown'),
  deliver: ({ delivered, cup, machine }) => delivered === 0 && (machine.packet || !cup.covered),
  cup: ({ cup }) => !cup.covered,
  'dead-hands': always,
  dragon: ({ memory }) => memory.offered.length === 0,
  set: (state) =>
    state.places[DEALER]?.hand?.open === false || (state.bank !== null && beingSet(state) === state.bank.place),
  'bank-hand': (state) => bankersSeat(state)?.hand?.open === false,
  settle: noSeatSettled,
  'side-bets': always,
  'bank-net': ({ bank }) => bank?.commission === 0,
  gather: always,
  calls: always,
};

/** A wrong Head or Tail cannot be changed once the dice are shaken, and would mislead until the last hand is out. */
function wronglyMarked(state: PaiGowState): boolean {
  return state.memory.order !== null && state.delivered < PLACES && !marksAreRight(state);
}

export function beginningsOf(advise: (state: PaiGowState) => Advice): Beginnings<PaiGowState> {
  return {
    stepAt(state) {
      const advice = advise(state);
      // The rule book gives the machine's one riffle as part of loading it.
      const step = advice.id === 'machine-shuffle' ? 'load' : (advice.step as Step);
      return UNTOUCHED[step](state) && !wronglyMarked(state) ? step : null;
    },
    lapAt: ({ deal }) => deal,
  };
}
