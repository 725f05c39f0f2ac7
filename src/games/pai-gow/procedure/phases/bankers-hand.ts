import { isFoul } from '../../rules/ranking';
import { defineMove, definePhase, judgeOf, ruleBookLine, wasMissettled, type DutyOf, type PlaceMove } from '../phase';
import { bankersSeat, DEALER, type PaiGowState } from '../state';
import { toHolder } from './clearing';
import { settingPhase } from './setting';

// When a player banks, their hand is opened first, and is moved in front of the dealer after the house's bet.

const marks = {
  'banker-first': { severity: 'major', then: 'stopped', step: 'bank-hand', criterion: 'bank-hand', skill: 'bank-hand' },
  'banker-foul': {
    severity: 'critical',
    then: 'stopped',
    step: 'bank-hand',
    criterion: 'banker-foul',
    skill: 'bank-hand',
  },
  'bank-hand-left': { severity: 'minor', then: 'stands', step: 'bank-hand', criterion: null, skill: 'bank-hand' },
} as const;

const duties = {
  'open-banker': { step: 'bank-hand', words: 'openBanker', criterion: 'bank-hand', skill: 'bank-hand' },
  'banker-foul': { step: 'bank-hand', words: 'bankerFoul' },
  'move-bank': { step: 'bank-hand', words: 'moveBank' },
} as const;

const { slip, wasMarked, duty } = judgeOf({ ...marks, ...settingPhase.marks }, duties);

export function bankerFoulShowing(state: PaiGowState): boolean {
  const hand = bankersSeat(state)?.hand;
  return Boolean(hand?.open && hand.setting && isFoul(hand.setting.high, hand.setting.low, state.house.wheel));
}

/** The banker's cards go back to the dealer, to be set the house way. */
export function resetBankersHand(state: PaiGowState): void {
  const hand = bankersSeat(state)?.hand;
  if (hand) hand.setting = null;
  state.showing = null;
}

/** False when the floor stops the dealer for settling before the banker's hand is open and soundly set. */
export function checkBankerOpen(state: PaiGowState): boolean {
  const hand = bankersSeat(state)?.hand;
  if (!hand) return true;
  if (bankerFoulShowing(state)) slip(state, 'banker-foul');
  else if (!hand.open || !hand.setting) {
    const follows = wasMarked(state, 'house-way', state.bank?.place);
    slip(state, 'banker-first', { case: hand.open ? 'unset' : 'unopened' }, { follows });
  } else return true;
  return false;
}

function checkHouseSettled(state: PaiGowState): boolean {
  if (!checkBankerOpen(state)) return false;
  const follows = wasMissettled(state, { place: DEALER, wager: 'main' });
  if (!state.bank?.houseBet?.result) slip(state, 'banker-first', { case: 'house' }, { follows });
  return Boolean(state.bank?.houseBet?.result);
}

export function moveBankersHand(state: PaiGowState): void {
  const { bank } = state;
  if (!bank || bank.handMoved || !state.places[bank.place]?.hand || !checkHouseSettled(state)) return;
  toHolder(state, DEALER);
  bank.handMoved = true;
  state.showing = null;
}

/** False when the floor stops the dealer for going to a player before the banker. */
export function checkBankFirst(state: PaiGowState): boolean {
  if (!state.bank || state.bank.handMoved) return true;
  if (!checkHouseSettled(state)) return false;
  slip(state, 'bank-hand-left');
  moveBankersHand(state);
  return true;
}

const moves = {
  /** Move the banker's hand in front of the dealer. */
  'move-bank': defineMove({}, moveBankersHand),
};

type Duty = DutyOf<typeof moves, PlaceMove<'open'>>;

/** Null while the house's bet waits to be settled, which is a duty of `settling.ts`. */
function due(state: PaiGowState): Duty | null {
  const { bank } = state;
  if (!bank || bank.handMoved) return null;
  if (!state.places[bank.place]?.hand?.open) return duty('open-banker', [{ type: 'open', place: bank.place }]);
  if (bankerFoulShowing(state)) return duty('banker-foul', [{ type: 'call', call: 'floor' }]);
  return bank.houseBet?.result ? duty('move-bank', [{ type: 'move-bank' }]) : null;
}

export const bankersHandPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { 'bank-hand': { notStarted: (state) => bankersSeat(state)?.hand?.open === false } },
  describeBanking: () => [ruleBookLine('bank-hand', 'bankerFirst')],
});
