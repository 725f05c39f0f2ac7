import type { Origin } from './chance';
import type { House } from './house';
import { speak } from './judge';
import { planDeal } from './plan';
import type { Scenario } from './scenario';
import { PLACES, SLOTS, type PaiGowState, type Place } from './state';
import { passTime } from './time';

const DECK_SIZE = 53;

type Deal = Pick<
  PaiGowState,
  'plan' | 'deal' | 'deck' | 'stacks' | 'cup' | 'machine' | 'places' | 'delivered' | 'holder' | 'showing' | 'memory'
>;

/** A cleared table. In a second deal the bets are already down. */
function freshDeal(origin: Origin, house: House, deal: number): Deal {
  const plan = planDeal(origin, house, deal);
  const places = Array.from({ length: PLACES }, (_, place): Place => {
    const planned = plan.players.find((player) => player.place === place);
    const bet = deal === 0 ? 0 : (planned?.stake ?? 0);
    return { hand: null, player: planned ? { betting: deal === 0, bet, result: null, paid: 0, owes: 0 } : null };
  });
  const dice = { faces: [1, 4, 6], lie: 'flat', scatter: 0 } as const;
  return {
    plan,
    deal,
    deck: { at: 'table', cards: DECK_SIZE, moves: [], strokes: [] },
    stacks: SLOTS.map(() => ({ dealt: 0, cards: 0, pushed: false, turned: false, delivered: false })),
    cup: { at: 'home', covered: true, shakes: 0, dice, throw: 'none', throws: 0 },
    machine: { number: null, packet: false },
    places,
    delivered: 0,
    holder: 0,
    showing: null,
    memory: {
      marked: [],
      stopped: null,
      noMoreBets: false,
      numberCalled: false,
      order: null,
      stubDone: false,
      deliveredAt: null,
    },
  };
}

export function start(house: House, scenario: Scenario, seed: string): PaiGowState {
  const state: PaiGowState = {
    seed,
    house,
    scenario,
    ...freshDeal({ seed, scenario }, house, 0),
    rack: 0,
    marks: [],
    complete: false,
    actions: 0,
    clock: 0,
    wakeAt: null,
    slips: [],
    said: [],
  };
  passTime(state, 0);
  return state;
}

/** The floor voids the deal. It is dealt again, with new cards, on the same scorecard. */
export function voidDeal(state: PaiGowState, ruling: string): void {
  speak(state, 'floor', ruling);
  Object.assign(state, freshDeal(state, state.house, state.deal + 1));
}

/** A copy that a step may change. Lists are replaced rather than changed, so they can be shared. */
export function draftOf(state: PaiGowState): PaiGowState {
  return {
    ...state,
    deck: { ...state.deck },
    stacks: state.stacks.map((stack) => ({ ...stack })),
    cup: { ...state.cup },
    machine: { ...state.machine },
    places: state.places.map(({ player, hand }) => ({ player: player && { ...player }, hand: hand && { ...hand } })),
    memory: { ...state.memory },
    slips: [],
    said: [],
  };
}
