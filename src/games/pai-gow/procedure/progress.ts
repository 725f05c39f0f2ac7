import { dealsPackets, usesDice } from './method';
import { DEALER, placeBeingSet, placeDoing, PLACES, type PaiGowState } from './state';

// How far a round has come, as several phases need to know.

export function dealBegun(state: PaiGowState): boolean {
  const { deck, machine, dealing } = state;
  if (deck.strokes.length > 0 || machine.number !== null || dealing.numberBegun) return true;
  return deck.at === 'machine' && dealsPackets(state);
}

/** Whether any card has left the deck. */
export function cardsOut({ deck, delivered }: PaiGowState): boolean {
  return deck.strokes.length > 0 || delivered > 0;
}

export function isSearching({ dealing }: PaiGowState): boolean {
  return dealing.searched !== undefined;
}

export function asksForBank({ places }: PaiGowState, place: number): boolean {
  const doing = places[place]?.player?.doing;
  return doing === 'asks-bank' || doing === 'asks-co-bank';
}

export function nothingShuffled(state: PaiGowState): boolean {
  return state.deck.moves.length === 0 && !state.dealing.shuffleEnded && nothingDealt(state);
}

export function nothingDealt(state: PaiGowState): boolean {
  return !dealBegun(state) && stacksAndCupUntouched(state);
}

export function stacksAndCupUntouched({ stacks, cup }: PaiGowState): boolean {
  return cup.shakes === 0 && stacks.every(({ pushed, turned }) => !pushed && !turned);
}

/** The hands are out, the dealer's own is still face down, and nothing has to be dealt with first. */
export function timeToClear(state: PaiGowState): boolean {
  if (state.delivered < PLACES || state.places[DEALER]?.hand?.open !== false) return false;
  // A hand that lies open to be set, or a banker who sets too soon, cannot wait.
  return placeBeingSet(state) === null && placeDoing(state, 'sets-early') === null;
}

export function dealerHasSet(state: PaiGowState): boolean {
  return Boolean(state.bank?.handMoved || state.places[DEALER]?.hand?.setting);
}

/** The next thing that the cup needs once the hands are out, or null when it is away. */
export function cupMove(state: PaiGowState): 'cover' | 'shake' | 'put-away' | null {
  const { cup } = state;
  if (!usesDice(state)) return null;
  if (!cup.covered) return 'cover';
  if (cup.shakes === 0) return 'shake';
  return cup.at === 'home' ? null : 'put-away';
}

export function cupIsAway(state: PaiGowState): boolean {
  return cupMove(state) === null;
}
