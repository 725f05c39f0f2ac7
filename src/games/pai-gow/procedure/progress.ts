import { DEALER, placeBeingSet, placeDoing, PLACES, type PaiGowState } from './state';

// How far a round has come, as several phases need to know.

export function dealBegun({ deck, machine }: PaiGowState): boolean {
  return deck.strokes.length > 0 || deck.at === 'machine' || machine.number !== null;
}

export function nothingShuffled(state: PaiGowState): boolean {
  return state.deck.moves.length === 0 && nothingDealt(state);
}

export function nothingDealt(state: PaiGowState): boolean {
  return state.deck.strokes.length === 0 && state.machine.count === null && stacksAndCupUntouched(state);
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
export function cupMove({ cup, scenario }: PaiGowState): 'cover' | 'shake' | 'put-away' | null {
  if (scenario.shuffle !== 'hand') return null;
  if (!cup.covered) return 'cover';
  if (cup.shakes === 0) return 'shake';
  return cup.at === 'home' ? null : 'put-away';
}

export function cupIsAway(state: PaiGowState): boolean {
  return cupMove(state) === null;
}
