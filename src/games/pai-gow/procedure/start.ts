import { initialRoundState } from '../../../engine/judge';
import type { House } from './house';
import { noteDealing, speak } from './phase';
import { planDeal } from './plan';
import { houseOfRound } from './plan-players';
import { newPlayer, plannedAt, stakeOf } from './players';
import { cardsOut } from './progress';
import type { RoundOrigin, Scenario } from './scenario';
import { PLACES, SLOTS, type PaiGowState, type Place, type PlannedPlayers } from './state';

export const DECK_SIZE = 53;

type Deal = Pick<
  PaiGowState,
  'plan' | 'deal' | 'deck' | 'stacks' | 'cup' | 'machine' | 'dealing' | 'delivered' | 'holder' | 'showing' | 'memory'
>;

function freshDeal(origin: RoundOrigin, house: House, deal: number, seated?: PlannedPlayers): Deal {
  const dice = { faces: [1, 4, 6], lie: 'flat', scatter: 0 } as const;
  const plan = planDeal(origin, house, deal, seated);
  return {
    plan,
    deal,
    deck: { at: 'table', cards: DECK_SIZE + (plan.fault?.inDeck ?? 0), moves: [], strokes: [], exposed: null },
    stacks: SLOTS.map(() => ({ dealt: 0, cards: 0, pushed: false, turned: false, delivered: false })),
    cup: { at: 'home', stray: false, covered: true, shakes: 0, dice, throw: 'none', throws: 0 },
    machine: { number: null, packet: false, count: null, jammed: false },
    dealing: {},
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
      setAt: [],
      cupBackAt: null,
      bankerShook: false,
      tooLateAt: null,
      happened: [],
      voidMarkedAt: null,
      ofPhases: {},
    },
  };
}

/** A shift brings its own `players`. */
export function start(given: House, scenario: Scenario, seed: string, players?: PlannedPlayers): PaiGowState {
  const house = houseOfRound({ seed, scenario }, given);
  const first = freshDeal({ seed, scenario }, house, 0, players);
  const seated = (place: number): boolean => first.plan.players.some((player) => player.place === place);
  return {
    seed,
    house,
    scenario,
    ...first,
    places: Array.from({ length: PLACES }, (_, place) => ({
      hand: null,
      player: seated(place) ? newPlayer({ betting: true }) : null,
    })),
    bank: null,
    history: first.plan.history,
    rack: 0,
    ...initialRoundState(),
  };
}

/** The floor voids the deal. The bets and the bank stand, and it is dealt again on the same scorecard. */
export function voidDeal(state: PaiGowState, ruling: string): void {
  speak(state, 'floor', ruling);
  state.places = state.places.map(({ player }, place): Place => {
    if (!player || !plannedAt(state, place)) return { player: null, hand: null };
    return {
      hand: null,
      player: cardsOut(state) ? { ...player, bet: stakeOf(state, place), doing: null } : player,
    };
  });
  if (state.bank) state.bank.head = null;
  const { seed, scenario, house, deal, plan } = state;
  const { players, banker, history } = plan;
  const { bankOffered } = state.dealing;
  Object.assign(state, freshDeal({ seed, scenario }, house, deal + 1, { players, banker, history }));
  if (bankOffered) noteDealing(state, { bankOffered });
  if (state.slips.some(({ then }) => then === 'void')) state.memory.voidMarkedAt = state.actions;
}
