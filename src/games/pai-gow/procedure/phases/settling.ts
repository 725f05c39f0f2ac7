import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import {
  checkBankerOpen,
  checkBankFirst,
  checkPoolCleared,
  collectFromBanker,
  resetBankersHand,
} from './bank-settling';
import { checkLateBet } from './bets';
import { toHolder } from './clearing';
import { commissionFacts } from '../house-facts';
import { betKey, slip, speak, wasMarked } from '../judge';
import type { SideBet } from '../moves';
import { isDead, playersReady } from '../players';
import { comparisonFacts, resultFacts, results, sideResults, worth, type BetResult, type Settlement } from '../results';
import { checkHelpGiven } from './setting';
import { checkOrder, jobsLeft, onlyMissettledLeft } from './settle-order';
import { DEALER, SEATS, type PaiGowState } from '../state';
import { goOnFromStub } from './stub';
import { isSettled, moveChips, wagerAt } from '../wagers';

export function dealerHasSet(state: PaiGowState): boolean {
  return Boolean(state.bank?.handMoved || state.places[DEALER]?.hand?.setting);
}

export function owing(state: PaiGowState): BetResult | undefined {
  if (!state.places.some(({ player }) => player?.owes)) return undefined;
  return results(state).find(({ place }) => state.places[place]?.player?.owes);
}

/** False when the floor stops the dealer for moving on from a full pay without its commission. */
function checkCommission(state: PaiGowState): boolean {
  const result = owing(state);
  if (!result) return true;
  slip(
    state,
    'wrong-pay',
    { ...resultFacts(state, result), case: 'missed', cost: result.commission },
    { of: result.place },
  );
  return false;
}

export function openSeat(state: PaiGowState, place: number): void {
  const hand = state.places[place]?.hand;
  const banker = place === state.bank?.place;
  if (!hand || (hand.open && !hand.setting) || (banker && state.bank?.handMoved)) return;
  if (isDead(state, place)) return slip(state, 'dead-hand', { case: 'opened', place }, { of: 'opened' });
  if (hand.folded) return slip(state, 'fold', { case: 'opened', place });
  if (!hand.open) {
    if (!dealerHasSet(state)) {
      const follows = wasMarked(state, 'house-way', DEALER);
      return slip(state, 'opened-early', { case: 'player', place }, { of: 'player', follows });
    }
    if (!checkHelpGiven(state)) return;
    if (!playersReady(state)) return slip(state, 'opened-early', { case: 'unset', place }, { of: 'player' });
    if (!checkCommission(state) || (!banker && !checkBankFirst(state))) return;
    checkOrder(state, 'open', place, 'main');
    hand.open = true;
    if (banker && state.bank?.shared) return resetBankersHand(state);
  }
  state.showing = place;
}

/** Whether the table shows enough to settle a bet. A fold needs no opening, nor does a push of the whole table. */
function canBeSeen(state: PaiGowState, { place, wager, reason }: BetResult): boolean {
  const hand = state.places[place]?.hand;
  if (hand?.folded && wager !== 'envy') return true;
  if (!dealerHasSet(state)) return false;
  if (wager === 'envy') return playersReady(state);
  return (
    place === DEALER || Boolean(hand?.open && hand.setting) || (reason === state.house.variant && playersReady(state))
  );
}

/** A main bet's result is explained differently when it is the house's own, or when one hand pushes the table. */
function resultCase({ house: { variant } }: PaiGowState, place: number): Facts {
  if (place === DEALER) return { case: 'house' };
  return variant === 'standard' ? {} : { case: 'pushing', variant };
}

/** False when the floor stops a result or a sum that is not the one due. */
function checkResult(state: PaiGowState, result: BetResult, did: Settlement, sum: Cents): boolean {
  const { place, wager, due, win, commission, bet } = result;
  const facts = { ...resultFacts(state, result), ...(wager !== 'main' && { case: wager }) };
  const step = wager !== 'main' ? 'side-bets' : place === DEALER ? 'bank-hand' : 'settle';
  const options = { of: betKey(result), step } as const;
  const cost = (did === 'pay' ? sum : did === 'tie' ? 0 : -bet) - worth(result);
  if (did === 'take' && due === 'pool') slip(state, 'wrong-result', { ...facts, case: 'rack', atStake: bet }, options);
  else if (did !== due)
    slip(
      state,
      'wrong-result',
      { ...resultCase(state, place), ...facts, ...comparisonFacts(state, result), did, cost },
      options,
    );
  else if (did === 'pay' && sum !== win && sum !== win - commission) {
    slip(state, 'wrong-pay', { ...(commission === 0 && { case: 'even' }), ...facts, sum, cost }, options);
  } else return true;
  return false;
}

export function settle(
  state: PaiGowState,
  asked: Settlement,
  place: number,
  side: SideBet | undefined,
  sum: Cents,
): void {
  const wager = side ?? 'main';
  // Taking the house's own bet back to the rack is how a push ends for it.
  const did = place === DEALER && asked === 'take' ? 'tie' : asked;
  const chips = wagerAt(state, place, wager === 'fortune' ? wager : 'main');
  if (!chips || (wager === 'envy' ? did !== 'pay' : chips.bet === 0) || (did === 'pool' && !state.bank)) return;

  const result = (side ? sideResults(state) : results(state)).find(
    (each) => each.place === place && each.wager === wager,
  );
  if (result && isSettled(state, result)) return;
  if (!result && wager === 'envy') {
    return slip(
      state,
      'wrong-pay',
      { case: 'noEnvy', place, sum, cost: sum },
      { of: betKey({ place, wager }), step: 'side-bets' },
    );
  }
  if (!result || !canBeSeen(state, result)) {
    return slip(state, 'wrong-result', { case: 'unopened', did, place, wager }, { of: place });
  }
  const folded = state.places[place]?.hand?.folded && wager !== 'envy';
  if (!goOnFromStub(state) || !checkCommission(state) || (folded && !checkLateBet(state))) return;
  if (place === DEALER ? !checkBankerOpen(state) : !folded && !checkBankFirst(state)) return;
  if (wager !== 'envy' && place !== DEALER && state.places[place]?.hand?.open) state.showing = place;
  if (!checkResult(state, result, did, sum)) return;
  checkOrder(state, 'settle', place, wager);
  moveChips(state, result, sum);
  if (did === 'tie') speak(state, 'dealer', 'push');
}

export function collectCommission(state: PaiGowState, place: number, sum: Cents): void {
  const player = state.places[place]?.player;
  if (!player || player.betting || sum === 0) return;
  if (place === state.bank?.place) return collectFromBanker(state, state.bank, sum);
  if (sum !== player.owes) {
    const { owes, bet } = player;
    const facts = { place, sum, commission: owes, bet, cost: owes - sum, ...commissionFacts(state.house) };
    return slip(state, 'wrong-pay', { ...facts, case: owes > 0 ? 'commission' : 'unowed' }, { of: place });
  }
  state.rack += sum;
  player.paid -= sum;
  player.owes = 0;
}

export function gather(state: PaiGowState): void {
  if (state.delivered === 0 || !checkCommission(state)) return;
  const left = results(state).find((result) => !isSettled(state, result)) ?? jobsLeft(state).at(-1)?.result;
  if (left) {
    const { place, wager } = left;
    const cost = dealerHasSet(state) ? -worth(left) : 0;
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
