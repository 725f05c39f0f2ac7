import { wrongBet } from './bets';
import { dealtEvenly, markMisdeal, passesClean } from './dealing';
import { badThrowShowing, callNoDice } from './dice';
import { needless, speak } from './judge';
import type { Call } from './moves';
import { voidDeal } from './start';
import { DEALER, type PaiGowState } from './state';
import { STUB, stubReached } from './stub';

/** The dealer's own strokes have gone wrong, or they have stopped short and spread the rest. */
function ownMisdeal(state: PaiGowState): boolean {
  if (state.deck.strokes.length === 0 || dealtEvenly(state)) return false;
  return !passesClean(state) || stubReached(state) || state.deck.at === 'spread';
}

function callFloor(state: PaiGowState): void {
  if (ownMisdeal(state)) {
    markMisdeal(state);
    voidDeal(state, 'voidMisdeal');
  } else if (!state.memory.stubDone && stubReached(state) && state.deck.cards !== STUB) {
    voidDeal(state, 'voidCount');
  } else if (wrongBet(state) || badThrowShowing(state)) {
    // There is a cause, so the call is no slip, but it is the dealer's to put right.
    speak(state, 'floor', 'yours');
  } else {
    speak(state, 'floor', 'nothingWrong');
    needless(state, { case: 'floor' });
  }
}

function callNoMoreBets(state: PaiGowState): void {
  if (state.places[DEALER]?.hand?.open) needless(state, { case: 'no-more-bets' });
  state.memory.noMoreBets = true;
}

const ANSWERS: Readonly<Record<Call, (state: PaiGowState) => void>> = {
  'no-more-bets': callNoMoreBets,
  'no-dice': callNoDice,
  floor: callFloor,
};

export function call(state: PaiGowState, words: Call): void {
  speak(state, 'dealer', words);
  ANSWERS[words](state);
}
