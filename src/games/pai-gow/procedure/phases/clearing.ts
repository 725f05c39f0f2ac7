import type { Move } from '../../../../engine/game';
import type { Facts } from '../../../../engine/phrase';
import { dealsStacks, usesDice } from '../method';
import { definePhase, judgeOf, ruleBookLine, type DutyOf, type PlaceMove } from '../phase';
import { isDead } from '../players';
import { cupIsAway, cupMove, isSearching, timeToClear } from '../progress';
import { hasOpenSideBet } from '../side-bets';
import { DEALER, PLACES, SEATS, type PaiGowState } from '../state';
import { checkLateBet, wrongBet } from './betting';
import { dicePhase } from './dice';
import { checkDragonOffered, dragonOnOffer } from './dragon-hand';
import { checkFoldCounted } from './folds';
import { checkStubDone } from './stub';

// Once the hands are out, the dealer puts the cup away and collects the hands at empty seats.

const marks = {
  'cup-not-away': { severity: 'minor', then: 'stands', step: 'cup', criterion: null, skill: 'clearing' },
  'dead-hand': { severity: 'major', then: 'stopped', step: 'dead-hands', criterion: 'dead-hands', skill: 'clearing' },
} as const;

const duties = {
  'cup-away': { step: 'cup', words: 'cupAway', skill: 'clearing' },
  'dead-hands': { step: 'dead-hands', words: 'deadHands', skill: 'clearing' },
} as const;

const { slip, wasMarked, duty } = judgeOf(marks, duties);

function deadHands(state: PaiGowState): number[] {
  return SEATS.filter((place) => isDead(state, place) && state.places[place]?.hand && place !== dragonOnOffer(state));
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
  const settled = spot.player?.result && !hasOpenSideBet(state, place);
  if (!isDead(state, place) && !settled) {
    return slip(state, 'dead-hand', { case: 'live', place }, { of: 'live' });
  }
  if (place === dragonOnOffer(state) && !checkDragonOffered(state)) return;
  if (checkStubDone(state)) toHolder(state, place);
}

/** In a round that is only the deal, whether a move shows that the dealer has finished. It then ends the round. */
export function closesDealOnly(state: PaiGowState, move: Move): boolean {
  if (state.scenario.extent !== 'deal' || state.delivered < PLACES) return false;
  return move.type === 'gather' || (move.type === 'open' && 'place' in move && move.place === DEALER);
}

/** Card by card, the cup may be put away before the stub is shown, or after it. */
function isLastOfDeal(state: PaiGowState, { type }: Move): boolean {
  if (!usesDice(state)) return type === 'discard' && !isSearching(state);
  return type === 'put-away' && (dealsStacks(state) || state.memory.stubDone);
}

export function endDealOnly(state: PaiGowState, move: Move): void {
  if (state.scenario.extent !== 'deal' || state.delivered < PLACES) return;
  if (closesDealOnly(state, move) || isLastOfDeal(state, move)) {
    if (!checkStubDone(state)) return;
    checkCupAway(state);
    checkLateBet(state);
  }
  state.complete = state.memory.stubDone && !wrongBet(state) && (cupIsAway(state) || wasMarked(state, 'cup-not-away'));
}

type Duty = DutyOf<typeof dicePhase.moves, PlaceMove<'collect'>>;

function due(state: PaiGowState): Duty | null {
  if (!timeToClear(state)) return null;
  const dead = state.scenario.extent === 'full' ? deadHands(state) : [];
  const collecting = dead.map((place): PlaceMove<'collect'> => ({ type: 'collect', place }));
  const cup = cupMove(state);
  if (cup) return duty('cup-away', [{ type: cup }, ...collecting], { case: cup });
  const facts: Facts = state.bank ? { case: 'banker' } : {};
  return dead.length > 0 ? duty('dead-hands', collecting, facts) : null;
}

export const clearingPhase = definePhase({
  // The cup's moves are declared in `dice.ts`, and `collect` in `gathering.ts`.
  moves: {},
  marks,
  duties,
  due,
  steps: { cup: { notStarted: ({ cup }) => !cup.covered }, 'dead-hands': {} },
  describe: () => [ruleBookLine('dead-hands', 'deadHands')],
});
