import { BET_MARKS, defineMove, definePhase, judgeOf, placeSchema, ruleBookLine, type DutyOf } from '../phase';
import { dealerHasSet } from '../progress';
import { gainOf, mainResults } from '../results';
import { onlyMissettledLeft, tasksLeft } from '../settling-order';
import { bankerOf, DEALER, SEATS, type PaiGowState } from '../state';
import { isSettled } from '../wagers';
import { checkPoolCleared } from './bank-net';
import { moveBankersHand } from './bankers-hand';
import { collect, toHolder } from './clearing';
import { checkCommission } from './settling';

// The dealer gathers the cards, which ends the round.

const duties = {
  gather: { step: 'gather', words: 'gather' },
  done: { step: 'gather', words: 'done' },
} as const;

const { slip, duty } = judgeOf(BET_MARKS, duties);

function gather(state: PaiGowState): void {
  if (state.delivered === 0 || !checkCommission(state)) return;
  const left = mainResults(state).find((result) => !isSettled(state, result)) ?? tasksLeft(state).at(-1)?.result;
  if (left) {
    const { place, wager } = left;
    const cost = dealerHasSet(state) ? -gainOf(left) : 0;
    return slip(
      state,
      'wrong-result',
      { case: 'unsettled', place, wager, cost },
      { of: 'gather', follows: onlyMissettledLeft(state) },
    );
  }
  if (!checkPoolCleared(state)) return;
  for (const place of [DEALER, ...SEATS]) toHolder(state, place);
  state.holder += state.deck.cards;
  Object.assign(state.deck, { cards: 0, at: 'holder' });
  state.complete = true;
}

/** Putting the bank's hand in the holder, once it is set, is gathering the cards. */
function collectOrGather(state: PaiGowState, place: number): void {
  if (place === bankerOf(state) && dealerHasSet(state)) gather(state);
  else if (place === DEALER && state.bank?.houseBet?.result) moveBankersHand(state);
  else collect(state, place);
}

const moves = {
  /** Put a place's cards in the discard holder. */
  collect: defineMove({ place: placeSchema }, (state, { place }) => collectOrGather(state, place)),
  gather: defineMove({}, gather),
};

type Duty = DutyOf<typeof moves>;

export const DONE: Duty = duty('done', []);

function due(state: PaiGowState): Duty {
  return duty('gather', [{ type: 'gather' }], state.bank ? { case: 'banker' } : {});
}

export const gatheringPhase = definePhase({
  moves,
  marks: {},
  duties,
  due,
  steps: { gather: {} },
  describe: () => [ruleBookLine('gather', 'gather')],
});
