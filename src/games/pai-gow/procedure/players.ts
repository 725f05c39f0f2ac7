import type { Cents } from '../../../engine/money';
import type { PlannedPlayer } from './plan-players';
import { DEALER, PLACES, SEATS, type PaiGowState, type Player } from './state';

export function newPlayer(details: Partial<Player>): Player {
  return {
    betting: false,
    bet: 0,
    result: null,
    paid: 0,
    owes: 0,
    fortune: null,
    envyButton: false,
    envyPaid: 0,
    doing: null,
    chips: null,
    owner: null,
    ...details,
  };
}

export function plannedAt(state: PaiGowState, place: number): PlannedPlayer | undefined {
  return state.plan.players.find((player) => player.place === place);
}

/** Whether the bet at a place is a Dragon Hand's, rather than one slipped in late. */
export function isDragon(state: PaiGowState, place: number): boolean {
  return typeof state.places[place]?.player?.owner === 'number' && state.memory.happened.includes(`dragon:${place}`);
}

/** The main bet that rightly plays at a place. */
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
