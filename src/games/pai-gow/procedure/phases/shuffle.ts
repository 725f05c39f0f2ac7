import * as v from 'valibot';
import { SHUFFLE_MOVES, type House } from '../house';
import { defineMove, definePhase, judgeOf, noteDealing, ruleBookLine, type DutyOf } from '../phase';
import { dealBegun, nothingShuffled } from '../progress';
import type { Scenario } from '../scenario';
import { bankerOf, type Deck, type PaiGowState } from '../state';
import { checkBank } from './banking';
import { acceptBets, bettingPhase, checkBetsDown, checkLimits, finishBetting } from './betting';
import { checkEnvyButtons } from './envy-buttons';
import { checkBetsHandled } from './handling';
import { checkSensorsCleared } from './sensors';
import { checkSideLimits } from './side-limits';

// The shuffle and the cut. They are judged at the first card, when it is clear that they are over.

const marks = {
  'shuffle-order': { severity: 'major', then: 'stands', step: 'shuffle', criterion: 'shuffle', skill: 'shuffle' },
} as const;

const duties = {
  shuffle: { step: 'shuffle', words: 'shuffle', skill: 'shuffle' },
  'machine-shuffle': { step: 'shuffle', words: 'machineShuffle' },
} as const;

const { slip, wasMarked, duty } = judgeOf({ ...marks, ...bettingPhase.marks }, duties);

type DeckMove = Deck['moves'][number];

/** After this many, further moves change neither the verdict nor its wording. */
const MOST_MOVES_KEPT = 16;

export function shuffleOf(house: House, shuffle: Scenario['shuffle'], banked = false): readonly DeckMove[] {
  if (shuffle === 'machine') return ['riffle'];
  if (house.cut === 'none') return house.shuffle;
  return house.cut === 'banker-first' && banked ? [...house.shuffle, 'offer-cut', 'cut'] : [...house.shuffle, 'cut'];
}

function shuffle(state: PaiGowState, move: DeckMove): void {
  const { deck } = state;
  if (deck.at === 'machine' || deck.at === 'holder' || (move === 'offer-cut' && !state.bank)) return;
  const { shuffleEnded, inShoe } = state.dealing;
  if (inShoe) return;
  if (shuffleEnded && !dealBegun(state)) return slip(state, 'shuffle-order', { case: 'machine' }, { of: 'late' });
  if (dealBegun(state)) {
    const follows = wasMarked(state, 'shuffle-order');
    if (deck.cards > 5) slip(state, 'shuffle-order', { case: 'late' }, { of: 'late', follows });
    return;
  }
  checkBetsDown(state);
  deck.at = 'table';
  if (deck.moves.length < MOST_MOVES_KEPT) deck.moves = [...deck.moves, move];
}

/** A dealer who is marked for starting too soon may stop, and then shuffle from the beginning. */
function wasRestarted(state: PaiGowState, due: readonly DeckMove[]): boolean {
  const did = state.deck.moves;
  const twice = [...due.slice(0, Math.max(0, did.length - due.length)), ...due];
  return wasMarked(state, 'bets-not-down') && did.join() === twice.join();
}

function checkShuffle(state: PaiGowState): void {
  const did = state.deck.moves;
  const due = shuffleOf(state.house, state.scenario.shuffle, state.bank !== null);
  if (did.join() === due.join() || wasRestarted(state, due)) return;
  slip(state, 'shuffle-order', { did, due, ...(did.length === 0 && { case: 'none' }) });
}

/** Players who are still betting finish at once, and the dealer is marked for not waiting. */
function hurryBets(state: PaiGowState): void {
  checkBetsDown(state);
  for (const planned of state.plan.players) finishBetting(state, planned, planned.stake);
}

/**
 * The deck goes into a shoe, or a machine that only shuffles. The bets can still be put right afterwards.
 * False when the floor stops it, because who banks decides who cuts.
 */
export function endShuffle(state: PaiGowState): boolean {
  hurryBets(state);
  if (!checkBank(state)) return false;
  checkShuffle(state);
  noteDealing(state, { shuffleEnded: true });
  return true;
}

/**
 * The first card, or loading the machine, closes the betting and ends the shuffle, so both are judged here.
 * False when the floor stops the deal for something that had to come first.
 */
export function beginDeal(state: PaiGowState): boolean {
  hurryBets(state);
  if (!checkLimits(state) || !checkBank(state) || !checkSideLimits(state)) return false;
  if (!checkEnvyButtons(state) || !checkSensorsCleared(state)) return false;
  checkBetsHandled(state);
  acceptBets(state);
  if (!state.dealing.shuffleEnded) checkShuffle(state);
  return true;
}

const moves = {
  shuffle: defineMove({ move: v.picklist(SHUFFLE_MOVES) }, (state, { move }) => shuffle(state, move)),
  cut: defineMove({}, (state) => shuffle(state, 'cut')),
  /** Offer the cut to the player who banks. */
  'offer-cut': defineMove({}, (state) => shuffle(state, 'offer-cut')),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const moves = shuffleOf(state.house, state.scenario.shuffle, state.bank !== null);
  const done = state.deck.moves.length;
  const next = moves[done];
  if (!next || dealBegun(state) || state.dealing.shuffleEnded) return null;
  const off = state.deck.moves.some((move, i) => move !== moves[i]);
  const facts = {
    case: next,
    moves,
    nth: done + 1,
    of: moves.length,
    ...(off && { preface: 'shuffle' }),
    ...(next === 'offer-cut' && { place: bankerOf(state) }),
  };
  const id = state.scenario.shuffle === 'machine' ? 'machine-shuffle' : 'shuffle';
  return duty(id, [next === 'cut' || next === 'offer-cut' ? { type: next } : { type: 'shuffle', move: next }], facts);
}

export const shufflePhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { shuffle: { notStarted: nothingShuffled } },
  describe: (house, by) => (by === 'hand' ? [ruleBookLine('shuffle', 'shuffle', { moves: shuffleOf(house, by) })] : []),
  describeBanking: (house) => (house.cut === 'banker-first' ? [ruleBookLine('shuffle', 'bankerCut')] : []),
});
