import * as v from 'valibot';
import { placingSchema, stackSchema } from '../../../../engine/chip-stacks';
import type { Advice } from '../../../../engine/game';
import { unreadFacts } from '../../../../engine/chip-rack';
import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { addsUp, type Handling } from '../chip-moves';
import { winsFacts } from '../house-facts';
import {
  BET_MARKS,
  betKey,
  defineMove,
  definePhase,
  judgeOf,
  placeSchema,
  ruleBookLine,
  speak,
  sumSchema,
  type DutyOf,
  type PlaceMove,
} from '../phase';
import { isDead, isDragon, playersReady } from '../players';
import { dealerHasSet } from '../progress';
import { comparisonFacts, gainOf, mainResults, resultFacts, type BetResult, type Settlement } from '../results';
import { prefaceOf, settleFacts } from '../settling-advice';
import { outOfTurn, settlingOrder, tasksLeft, waitsForEnvy, type SettlingTask } from '../settling-order';
import { isListed, listsEnvy, tableOf, type SideBetSettings } from '../side-bet-settings';
import { isBonus, listedFacts, needsSeatsCards, SIDE_BET_IDS, sideResults, type SideBet } from '../side-bets';
import { bankerOf, DEALER, SEATS, type PaiGowState } from '../state';
import { isSettled, moveChips, wagerAt } from '../wagers';
import { checkBankerOpen, checkBankFirst, resetBankersHand } from './bankers-hand';
import { checkLateBet } from './betting';
import { clearingPhase } from './clearing';
import { foldDuty, foldsPhase } from './folds';
import { checkHandling, rightPays, wayFacts } from './handling';
import { checkHelpGiven, openOwnHand, settingPhase } from './setting';
import { checkStubDone } from './stub';

// The dealer opens each player's hand, and takes, pushes or pays each bet.

const marks = {
  ...BET_MARKS,
  'settle-order': { severity: 'minor', then: 'stands', step: 'settle', criterion: null, skill: 'showdown' },
} as const;

const duties = {
  'settle-house': { step: 'bank-hand', words: 'settleHouse' },
  'open-seat': { step: 'settle', words: 'openSeat', skill: 'showdown' },
  'back-to-seat': { step: 'settle', words: 'backToSeat' },
  settle: { step: 'settle', words: 'settle', skill: 'result' },
  'settle-free': { step: 'settle', words: 'settle', skill: 'result' },
  'settle-banked': { step: 'settle', words: 'settle', skill: 'pooling' },
  commission: { step: 'settle', words: 'commission' },
  'take-fold': { step: 'settle', words: 'takeFold', skill: 'fold' },
  fortune: { step: 'side-bets', words: 'fortune', skill: 'fortune' },
  envy: { step: 'side-bets', words: 'envy', skill: 'envy' },
  'side-bet': { step: 'side-bets', words: 'sideBet' },
} as const;

const { slip, wasMarked, duty } = judgeOf(
  { ...marks, ...clearingPhase.marks, ...foldsPhase.marks, ...settingPhase.marks },
  duties,
);

function resultOwingCommission(state: PaiGowState): BetResult | undefined {
  if (!state.places.some(({ player }) => player?.owes)) return undefined;
  return mainResults(state).find(({ place }) => state.places[place]?.player?.owes);
}

/** False when the floor stops the dealer for moving on from a full pay without its commission. */
export function checkCommission(state: PaiGowState): boolean {
  const result = resultOwingCommission(state);
  if (!result) return true;
  slip(
    state,
    'wrong-pay',
    { ...resultFacts(state, result), case: 'missed', cost: result.commission },
    { of: result.place },
  );
  return false;
}

function checkOrder(state: PaiGowState, kind: SettlingTask['kind'], place: number, wager: BetResult['wager']): void {
  const facts = outOfTurn(state, kind, place, wager);
  if (facts) slip(state, 'settle-order', facts);
}

function openSeat(state: PaiGowState, place: number): void {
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
  const table = tableOf(state.house, wager);
  if (hand?.folded && !isBonus(wager) && table?.reads !== 'dealer') return true;
  if (!dealerHasSet(state)) return false;
  if (isBonus(wager)) return playersReady(state);
  if (hand?.folded || !needsSeatsCards(state, wager)) return true;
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
  const facts = { ...resultFacts(state, result), ...(wager !== 'main' && { case: isListed(wager) ? 'side' : wager }) };
  const step = wager !== 'main' ? 'side-bets' : place === DEALER ? 'bank-hand' : 'settle';
  const options = { of: betKey(result), step } as const;
  const cost = (did === 'pay' ? sum : did === 'tie' ? 0 : -bet) - gainOf(result);
  if (result.reason === 'share') slip(state, 'wrong-pay', { ...facts, case: 'meter', sum }, options);
  else if (did === 'take' && due === 'pool')
    slip(state, 'wrong-result', { ...facts, case: 'rack', atStake: bet }, options);
  else if (did !== due)
    slip(
      state,
      'wrong-result',
      { ...resultCase(state, place), ...facts, ...comparisonFacts(state, result), did, cost },
      options,
    );
  else if (did === 'pay' && sum !== win && sum !== win - commission) {
    slip(
      state,
      'wrong-pay',
      { ...(commission === 0 && { case: 'even' }), ...facts, sum, cost, ...unreadFacts(state) },
      options,
    );
  } else return true;
  return false;
}

interface SettlingMove extends Handling {
  readonly place: number;
  readonly bet?: SideBet | undefined;
  readonly sum?: Cents;
}

function settle(state: PaiGowState, asked: Settlement, move: SettlingMove): void {
  const { place, bet: side, sum = 0 } = move;
  if (!addsUp(state, sum, move)) return;
  const wager = side ?? 'main';
  // When the house's own bet pushes, the dealer takes it back to the rack. So `take` means a push here.
  const did = place === DEALER && asked === 'take' ? 'tie' : asked;
  const chips = wagerAt(state, place, wager);
  const progressive = tableOf(state.house, wager)?.progressive;
  // Envy has no chips to take or push, and nor has a progressive, whose light shows that it is in play.
  const inPlay = isBonus(wager) || progressive ? did === 'pay' && (!progressive || chips?.lit) : chips?.bet;
  if (!chips || !inPlay || (did === 'pool' && !state.bank)) return;

  const results: readonly BetResult[] = side ? sideResults(state) : mainResults(state);
  const result = results.find((each) => each.place === place && each.wager === wager);
  if (result && isSettled(state, result)) return;
  if (!result && (isBonus(wager) || progressive)) {
    const cause: Facts = progressive
      ? { case: 'noWin', wager, topic: 'progressive' }
      : { case: 'noEnvy', ...listedFacts(state, 'envy', place) };
    return slip(
      state,
      'wrong-pay',
      { ...cause, place, sum, cost: sum },
      { of: betKey({ place, wager }), step: 'side-bets' },
    );
  }
  if (!result || !canBeSeen(state, result)) {
    return slip(state, 'wrong-result', { case: 'unopened', did, place, wager }, { of: place });
  }
  const folded = state.places[place]?.hand?.folded && !isBonus(wager);
  if (!checkStubDone(state) || !checkCommission(state) || (folded && !checkLateBet(state))) return;
  if (place === DEALER ? !checkBankerOpen(state) : !folded && !checkBankFirst(state)) return;
  if (needsSeatsCards(state, wager) && place !== DEALER && state.places[place]?.hand?.open) state.showing = place;
  if (!checkResult(state, result, did, sum)) return;
  checkOrder(state, 'settle', place, wager);
  if (did === 'pay') checkHandling(state, result, sum, move);
  moveChips(state, result, sum, move.chips);
  if (did === 'tie') speak(state, 'dealer', 'push');
}

/** True if the floor has been called to a hand that wins a share of the meter, which the floor then pays. */
export function payFromMeter(state: PaiGowState): boolean {
  if (!state.house.sideBets || !dealerHasSet(state)) return false;
  const result = sideResults(state).find(
    (each) => each.reason === 'share' && !isSettled(state, each) && canBeSeen(state, each),
  );
  if (!result) return false;
  speak(state, 'floor', 'meterPaid', { sum: result.win });
  moveChips(state, result, 0);
  return true;
}

/** Which of a seat's bets a move is about. Left out, it is the main bet. Place 0 has the house's bet. */
const betSchema = v.optional(v.picklist(SIDE_BET_IDS));

const moves = {
  /** Turn a place's cards face up. */
  open: defineMove({ place: placeSchema }, (state, { place }) =>
    place === DEALER ? openOwnHand(state) : openSeat(state, place),
  ),
  /** Take a bet to the rack. */
  take: defineMove({ place: placeSchema, bet: betSchema }, (state, { place, bet }) =>
    settle(state, 'take', { place, bet }),
  ),
  /** Put a bet in the banker's pool. */
  pool: defineMove({ place: placeSchema, bet: betSchema }, (state, { place, bet }) =>
    settle(state, 'pool', { place, bet }),
  ),
  /** Declare a bet a push. */
  tie: defineMove({ place: placeSchema, bet: betSchema }, (state, { place, bet }) =>
    settle(state, 'tie', { place, bet }),
  ),
  /** With real chips, it may list the `chips` that make the sum, and say how they were `placed`. */
  pay: defineMove(
    { place: placeSchema, sum: sumSchema, bet: betSchema, chips: stackSchema, placed: placingSchema },
    (state, { place, bet, sum, chips, placed }) => settle(state, 'pay', { place, bet, sum, chips, placed }),
  ),
};

type Duty = DutyOf<typeof moves, PlaceMove<'collect' | 'count'> | (PlaceMove<'commission'> & { readonly sum: Cents })>;

function settleMoves(state: PaiGowState, result: BetResult): Duty['moves'] {
  const { due, place, wager, reason } = result;
  if (reason === 'share') return [{ type: 'call', call: 'floor' }];
  const bet = wager === 'main' ? {} : { bet: wager };
  if (due !== 'pay') return [{ type: due, place, ...bet }];
  return rightPays(state, result).map((sum) => ({ type: 'pay', place, sum, ...bet }));
}

/** Which way of settling fits this bet and this game. */
function dutyFor(state: PaiGowState, { wager, reason }: BetResult): keyof typeof duties {
  if (wager !== 'main') return isListed(wager) ? 'side-bet' : wager;
  if (reason === 'fold') return 'take-fold';
  if (state.bank && reason !== state.house.variant) return 'settle-banked';
  return state.house.variant === 'standard' ? 'settle' : 'settle-free';
}

function taskDuty(state: PaiGowState, { kind, result }: SettlingTask, tasks: readonly SettlingTask[]): Duty {
  const { place, wager, reason, due } = result;
  if (kind === 'open') {
    const turn = isDragon(state, place) ? 'dragon' : settlingOrder(state);
    return duty('open-seat', [{ type: 'open', place }], { case: turn, ...prefaceOf(state, tasks) });
  }
  if (needsSeatsCards(state, wager) && !state.places[place]?.hand?.folded && state.showing !== place) {
    const winner = wager === 'main' && due === 'pay' && settlingOrder(state) === 'losers-first';
    const why: Facts = waitsForEnvy(state, place) ? { case: 'envy' } : winner ? { case: 'winner' } : {};
    return duty('back-to-seat', [{ type: 'open', place }], why);
  }
  const facts = Object.assign(
    settleFacts(state, result),
    reason === 'fold' && prefaceOf(state, tasks),
    wayFacts(state, result),
  );
  return duty(dutyFor(state, result), settleMoves(state, result), facts);
}

function houseBetDuty(state: PaiGowState): Duty | null {
  const [house] = state.bank && !state.bank.houseBet?.result ? mainResults(state) : [];
  if (!house) return null;
  const id = house.reason === state.house.variant ? 'settle-free' : 'settle-house';
  return duty(id, settleMoves(state, house), settleFacts(state, house), 'bank-hand');
}

function commissionDuty(state: PaiGowState): Duty | null {
  const owed = resultOwingCommission(state);
  if (!owed) return null;
  const move = { type: 'commission', place: owed.place, sum: owed.commission } as const;
  return duty('commission', [move], { ...resultFacts(state, owed), ...wayFacts(state, owed) });
}

function seatsDuty(state: PaiGowState): Duty | null {
  const tasks = tasksLeft(state);
  // A hand opened out of turn is finished before going back.
  const inTurn = settlingOrder(state) === 'in-turn' && !waitsForEnvy(state, state.showing ?? DEALER);
  const task =
    tasks.find(({ result }) => inTurn && !isBonus(result.wager) && result.place === state.showing) ?? tasks[0];
  return task ? taskDuty(state, task, tasks) : null;
}

function due(state: PaiGowState): Duty | null {
  return commissionDuty(state) ?? houseBetDuty(state) ?? foldDuty(state) ?? seatsDuty(state);
}

/** A folded bet may be taken at any time, so taking it does not count as starting this step. */
function noSeatSettled(state: PaiGowState): boolean {
  return SEATS.every((place) => {
    const { player, hand } = state.places[place] ?? {};
    return place === bankerOf(state) || place === state.plan.folds || !(hand?.open === true || player?.result);
  });
}

function describeListedBets(house: SideBetSettings): Advice<'sideBets' | 'sideEnvy' | 'meter' | 'envyWaits'>[] {
  const { sideBets = [], envyWaits } = house;
  const names = sideBets.map(({ name }) => name);
  const envied = sideBets.filter(({ envyFrom }) => envyFrom).map(({ name }) => name);
  const hasShare = sideBets.some(({ lines }) => lines.some(({ pays }) => pays === 'share'));
  return [
    ...(names.length > 0 ? [ruleBookLine('side-bets', 'sideBets', { names })] : []),
    ...(listsEnvy(house) ? [ruleBookLine('side-bets', 'sideEnvy', { names: envied })] : []),
    ...(hasShare ? [ruleBookLine('side-bets', 'meter')] : []),
    ...(envyWaits ? [ruleBookLine('side-bets', 'envyWaits')] : []),
  ];
}

export const settlingPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { settle: { notStarted: noSeatSettled }, 'side-bets': {} },
  describe: (house) => [
    ruleBookLine('settle', 'settle', { case: house.settling }),
    ruleBookLine('settle', 'wins', winsFacts(house)),
    ...(house.fortune ? [ruleBookLine('side-bets', 'fortune', { from: house.fortune.envyFrom })] : []),
    ...describeListedBets(house),
  ],
  describeBanking: () => [ruleBookLine('settle', 'pooling')],
});
