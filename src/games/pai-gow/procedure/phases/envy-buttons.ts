import { duty, slip, type Duty } from '../judge';
import { plannedAt } from '../players';
import { dealBegun } from './shuffle';
import { SEATS, type PaiGowState } from '../state';

export function earnsEnvy(state: PaiGowState, place: number): boolean {
  const bet = plannedAt(state, place)?.fortune ?? 0;
  return bet > 0 && bet >= (state.house.fortune?.envyFrom ?? Infinity);
}

function wrongButtons(state: PaiGowState): number[] {
  return SEATS.filter((place) => (state.places[place]?.player?.envyButton ?? false) !== earnsEnvy(state, place));
}

export function moveEnvyButton(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  if (player && state.house.fortune && !dealBegun(state)) player.envyButton = !player.envyButton;
}

/** False when the floor stops the deal for a button missing, or one not earned. */
export function checkEnvyButtons(state: PaiGowState): boolean {
  const [place] = wrongButtons(state);
  if (place === undefined) return true;
  const from = state.house.fortune?.envyFrom ?? 0;
  slip(state, 'envy-button', { case: earnsEnvy(state, place) ? 'missing' : 'unearned', place, from });
  return false;
}

export function envyButtonDuty(state: PaiGowState): Duty | null {
  const { fortune } = state.house;
  const places = fortune && !dealBegun(state) ? wrongButtons(state) : [];
  if (!fortune || places.length === 0) return null;
  const moves = places.map((place) => ({ type: 'envy', place }) as const);
  const earned = earnsEnvy(state, places[0] ?? 0);
  return duty('bets', 'envy-button', moves, { from: fortune.envyFrom, ...(!earned && { case: 'back' }) });
}
