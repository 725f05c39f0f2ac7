import type { Cents } from '../../../engine/money';
import { rollIncident } from './scenario';
import { bankersSeat, DEALER, PLACES, SEATS, type PaiGowState, type PlannedPlayer, type Player } from './state';

export function newPlayer(details: Partial<Player>): Player {
  return {
    betting: false,
    bet: 0,
    result: null,
    paid: 0,
    owes: 0,
    fortune: null,
    sideBets: {},
    envyButton: false,
    envyPaid: 0,
    doing: null,
    chips: null,
    owner: null,
    ...details,
  };
}

/** The chips that a player puts on the house's listed bets. One who is hurried by the deal keeps to the limits. */
export function listedWagers({ clock }: PaiGowState, { sideBets = {}, betsIn }: PlannedPlayer): Player['sideBets'] {
  return Object.fromEntries(
    Object.entries(sideBets).map(([id, { stake, offered }]) => [
      id,
      { bet: clock < betsIn ? stake : offered, result: null, paid: 0 },
    ]),
  );
}

export function plannedAt(state: PaiGowState, place: number): PlannedPlayer | undefined {
  return state.plan.players.find((player) => player.place === place);
}

/** Whether the bet at a place is a Dragon Hand's, rather than one slipped in late. */
export function isDragon(state: PaiGowState, place: number): boolean {
  return typeof state.places[place]?.player?.owner === 'number' && state.memory.happened.includes(`dragon:${place}`);
}

/** The correct main bet at a place, whatever lies in the circle. */
export function stakeOf(state: PaiGowState, place: number): Cents {
  const owner = isDragon(state, place) ? state.places[place]?.player?.owner : place;
  return plannedAt(state, owner ?? place)?.stake ?? 0;
}

/** Whether a place's hand has neither a bet nor the bank. */
export function isDead(state: PaiGowState, place: number): boolean {
  return place !== DEALER && !plannedAt(state, place) && !isDragon(state, place);
}

export function liveSeats(state: PaiGowState): number[] {
  return SEATS.filter((place) => !isDead(state, place));
}

/** Whether a live hand has been put down, or has already left the table. */
export function hasSet(state: PaiGowState, place: number): boolean {
  const hand = state.places[place]?.hand;
  return state.delivered === PLACES && (!hand || hand.setting !== null);
}

export function playersReady(state: PaiGowState): boolean {
  return liveSeats(state).every((place) => hasSet(state, place));
}

/** What the house bets against a banker: what they bet last time. */
export function houseStake(state: PaiGowState, banker: number): Cents {
  return state.history?.bets[banker] ?? 0;
}

const SECOND_HAND_MS = 3000;

const BANKER_AFTER_MS = 2000;

/** How long the dealer has to notice a banker who starts to set too soon. */
const NOTICE_MS = 20_000;

/** The players pick up their cards, or one picks up a Dragon Hand after the others have begun. */
export function startSetting(state: PaiGowState): void {
  const slowest = Math.max(...state.plan.players.map((player) => player.setsIn));
  state.memory.setAt = state.places.map((_, place) => {
    if (place === 0 || isDead(state, place)) return null;
    const takes = place === state.bank?.place ? slowest + BANKER_AFTER_MS : plannedAt(state, place)?.setsIn;
    return state.memory.setAt[place] ?? state.clock + (takes ?? SECOND_HAND_MS);
  });
}

/** In Face Up the players wait for the dealer's setting. They also wait while a banker sets too soon. */
export function lastHandOut(state: PaiGowState): void {
  if (state.house.variant === 'face-up') return;
  const banker = bankersSeat(state)?.player;
  const early = state.scenario.extent === 'full' && state.plan.players.length > 1;
  if (banker && early && rollIncident(state, 'banker-early', state.deal)) {
    banker.doing = 'sets-early';
    state.memory.tooLateAt = state.clock + NOTICE_MS;
  } else startSetting(state);
}
