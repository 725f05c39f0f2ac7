import * as v from 'valibot';
import { isFoul } from '../../rules/ranking';
import { CALL_MARKS, CALLS, defineMove, definePhase, markNeedlessCall, speak, type Call } from '../phase';
import { voidDeal } from '../start';
import type { PaiGowState } from '../state';
import { bankerFoulShowing, resetBankersHand } from './bankers-hand';
import { callNoMoreBets, wrongBet } from './betting';
import { dealtEvenly, markMisdeal, passesClean } from './dealing';
import { badThrowShowing, callNoDice, inspectDice, tampering } from './dice';
import { allowConversion } from './handling';
import { machineFault } from './machine';
import { mendDisplay } from './sensors';
import { payFromMeter } from './settling';
import { hasStraySideBet } from './side-limits';
import { STUB_SIZE, stubReached } from './stub';
import { beginSearch } from './stub-search';

// The dealer's calls, which can be made at any time. The floor's answer depends on every other phase.

/** The dealer has dealt cards to the wrong stacks, or has stopped early and spread the rest. */
function ownMisdeal(state: PaiGowState): boolean {
  if (state.deck.strokes.length === 0 || dealtEvenly(state)) return false;
  return !passesClean(state) || stubReached(state) || state.deck.at === 'spread';
}

/**
 * A player's hand that can be seen to lose as it lies, with its bet still up: a fold, a wrong split or an open foul.
 */
function forfeitShowing(state: PaiGowState): boolean {
  return state.places.some(({ player, hand }) => {
    if (!player || player.result || !hand?.setting) return false;
    const { high, low } = hand.setting;
    return hand.folded || low.length !== 2 || (hand.open && isFoul(high, low, state.house.wheel));
  });
}

/** Something is wrong, but the dealer should correct it without the floor. */
function dealerCanResolve(state: PaiGowState): boolean {
  const unanswered = state.places.some(({ player }) => player?.doing);
  return (
    unanswered || hasStraySideBet(state) || wrongBet(state) !== null || badThrowShowing(state) || forfeitShowing(state)
  );
}

/** The mark for a void deal tells the dealer to call the floor, so a call just after it is not needless. */
function justVoided({ memory, actions }: PaiGowState): boolean {
  return memory.voidMarkedAt === actions - 1;
}

function callFloor(state: PaiGowState): void {
  if (mendDisplay(state) || payFromMeter(state)) return;
  if (state.deck.exposed) {
    voidDeal(state, 'voidExposed');
  } else if (machineFault(state)) {
    voidDeal(state, 'voidMachine');
  } else if (ownMisdeal(state)) {
    markMisdeal(state);
    voidDeal(state, 'voidMisdeal');
  } else if (!state.memory.stubDone && stubReached(state) && state.deck.cards !== STUB_SIZE) {
    if (state.house.stubSearch) beginSearch(state);
    else voidDeal(state, 'voidCount');
  } else if (tampering(state)) {
    inspectDice(state);
  } else if (bankerFoulShowing(state)) {
    speak(state, 'floor', 'setAgain');
    resetBankersHand(state);
  } else if (justVoided(state)) {
    speak(state, 'floor', 'void');
  } else if (dealerCanResolve(state)) {
    if (!allowConversion(state)) speak(state, 'floor', 'yours');
  } else if (!allowConversion(state)) {
    speak(state, 'floor', 'nothingWrong');
    markNeedlessCall(state, { case: 'floor' });
  }
}

const ANSWERS: Readonly<Record<Call, (state: PaiGowState) => void>> = {
  'no-more-bets': callNoMoreBets,
  'no-dice': callNoDice,
  floor: callFloor,
};

const moves = {
  call: defineMove({ call: v.picklist(CALLS) }, (state, { call }) => {
    speak(state, 'dealer', call);
    ANSWERS[call](state);
  }),
};

export const callsPhase = definePhase({ moves, marks: CALL_MARKS, duties: {}, steps: { calls: {} } });
