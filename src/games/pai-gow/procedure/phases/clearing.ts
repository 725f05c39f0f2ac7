import type { Facts } from '../../../../engine/phrase';
import { checkDragonOffered, dragonDuty, dragonOnOffer } from './dragon-hand';
import { checkFoldCounted } from './folds';
import { duty, slip, wasMarked, type Duty } from '../judge';
import type { PaiGowMove } from '../moves';
import { isDead } from '../players';
import { DEALER, PLACES, SEATS, type PaiGowState } from '../state';
import { goOnFromStub } from './stub';

function deadHands(state: PaiGowState): number[] {
  return SEATS.filter((place) => isDead(state, place) && state.places[place]?.hand && place !== dragonOnOffer(state));
}

/** The next thing that the cup needs once the hands are out, or null when it is away. */
function cupMove({ cup, scenario }: PaiGowState): 'cover' | 'shake' | 'put-away' | null {
  if (scenario.shuffle !== 'hand') return null;
  if (!cup.covered) return 'cover';
  if (cup.shakes === 0) return 'shake';
  return cup.at === 'home' ? null : 'put-away';
}

export function cupIsAway(state: PaiGowState): boolean {
  return cupMove(state) === null;
}

export function checkCupAway(state: PaiGowState): void {
  if (!cupIsAway(state)) slip(state, 'cup-not-away', { case: state.cup.at === 'home' ? 'unshaken' : 'left' });
}

export function checkDeadHands(state: PaiGowState): void {
  const places = deadHands(state);
  // The floor puts a dead hand back when the dealer goes to open it.
  if (places.length <= Number(wasMarked(state, 'dead-hand', 'opened'))) return;
  slip(state, 'dead-hand', { case: 'left', places }, { of: 'left', severity: 'minor', then: 'stands' });
}

export function toHolder(state: PaiGowState, place: number): void {
  const spot = state.places[place];
  if (!spot?.hand) return;
  checkFoldCounted(state, place);
  state.holder += spot.hand.cards.length;
  spot.hand = null;
  if (state.showing === place) state.showing = null;
}

export function collect(state: PaiGowState, place: number): void {
  const spot = state.places[place];
  if (!spot?.hand) return;
  const settled = spot.player?.result && spot.player.fortune?.result !== null;
  if (!isDead(state, place) && !settled) {
    return slip(state, 'dead-hand', { case: 'live', place }, { of: 'live' });
  }
  if (place === dragonOnOffer(state) && !checkDragonOffered(state)) return;
  if (goOnFromStub(state)) toHolder(state, place);
}

export function clearingDuty(state: PaiGowState): Duty | null {
  if (state.delivered < PLACES || state.places[DEALER]?.hand?.open !== false) return null;
  const dead = state.scenario.extent === 'full' ? deadHands(state) : [];
  const collecting = dead.map((place): PaiGowMove => ({ type: 'collect', place }));
  const cup = cupMove(state);
  if (cup) return duty('cup', 'cup-away', [{ type: cup }, ...collecting], { case: cup });
  const facts: Facts = state.bank ? { case: 'banker' } : {};
  return dragonDuty(state) ?? (dead.length > 0 ? duty('dead-hands', 'dead-hands', collecting, facts) : null);
}
