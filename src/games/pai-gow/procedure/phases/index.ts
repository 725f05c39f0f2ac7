import type { Action, Game } from '../../../../engine/game';
import type { GameProcedure } from '../../../../engine/game-definition';
import { memoizeLast } from '../../../../engine/memoize';
import { costOf } from '../cost';
import { draftOf } from '../draft';
import type { House } from '../house';
import { duty, type Duty } from '../judge';
import type { MoveOf, PaiGowMove } from '../moves';
import type { Scenario } from '../scenario';
import { actionSchema, houseSchema, scenarioSchema } from '../schemas';
import { start } from '../start';
import { bankerOf, DEALER, type PaiGowState } from '../state';
import { passTime } from '../time';
import { clearPool, moveBankersHand } from './bank-settling';
import { allowBank, bankingDuty, betForHouse, refuseBank } from './banking';
import { beginningsOf } from './beginnings';
import { betsDuty, refuse } from './bets';
import { call } from './calls';
import { clearingDuty, collect } from './clearing';
import { cover, cupDuty, handCup, liftLid, putAway, setDown, shake, stopPlayer } from './cup';
import { closesDealOnly, endDealOnly } from './deal-only';
import { deal, dealingDuty } from './dealing';
import { callNumber, deliver, deliverPacket, deliveryDuty } from './delivery';
import { offer } from './dragon-hand';
import { envyButtonDuty, moveEnvyButton } from './envy-buttons';
import { countCards } from './folds';
import { headTailDuty, markStack } from './head-tail';
import { load, machineDuty, press } from './machine';
import { askToWait, help, openOwnHand, setOpenHand, settingDuty, urgentSettingDuty } from './setting';
import { collectCommission, dealerHasSet, gather, openSeat, settle } from './settling';
import { settlingDuty } from './settling-duty';
import { shuffle, shuffleDuty } from './shuffle';
import { discard, spread, stubDuty } from './stub';

type Handler<M> = (state: PaiGowState, move: M) => void;

/** A machine round has no cup, and the dealer cannot reach it while the banker has it. */
function withCup<M>(handle: Handler<M>): Handler<M> {
  return (state, move) => {
    if (state.scenario.shuffle === 'hand' && state.cup.at !== 'banker') handle(state, move);
  };
}

/** Putting the bank's hand in the holder, once it is set, is gathering the cards. */
function collectOrGather(state: PaiGowState, place: number): void {
  if (place === bankerOf(state) && dealerHasSet(state)) gather(state);
  else if (place === DEALER && state.bank?.houseBet?.result) moveBankersHand(state);
  else collect(state, place);
}

const HANDLERS: { readonly [T in PaiGowMove['type']]: Handler<MoveOf<T>> } = {
  wait: () => undefined,
  refuse: (state, { place }) => refuse(state, place),
  'allow-bank': (state, { place }) => allowBank(state, place),
  'refuse-bank': (state, { place }) => refuseBank(state, place),
  'house-bet': (state, { sum }) => betForHouse(state, sum),
  envy: (state, { place }) => moveEnvyButton(state, place),
  shuffle: (state, { move }) => shuffle(state, move),
  cut: (state) => shuffle(state, 'cut'),
  'offer-cut': (state) => shuffle(state, 'offer-cut'),
  deal: (state, { slot }) => deal(state, slot),
  spread,
  discard,
  push: (state, { slot }) => markStack(state, 'push', slot),
  turn: (state, { slot }) => markStack(state, 'turn', slot),
  square: (state, { slot }) => markStack(state, 'square', slot),
  shake: withCup(shake),
  'set-down': withCup(setDown),
  'hand-cup': withCup((state, { place }) => handCup(state, place)),
  'lift-lid': withCup(liftLid),
  cover: withCup(cover),
  'put-away': withCup(putAway),
  stop: (state, { place }) => stopPlayer(state, place),
  load,
  press,
  call: (state, move) => call(state, move.call),
  'call-number': (state, { number }) => callNumber(state, number),
  deliver: (state, { slot, place }) => deliver(state, slot, place),
  'deliver-packet': (state, { place }) => deliverPacket(state, place),
  offer: (state, { from, place }) => offer(state, from, place),
  collect: (state, { place }) => collectOrGather(state, place),
  count: (state, { place }) => countCards(state, place),
  'ask-wait': (state, { place }) => askToWait(state, place),
  help: (state, { place }) => help(state, place),
  open: (state, { place }) => (place === DEALER ? openOwnHand(state) : openSeat(state, place)),
  set: (state, { low }) => setOpenHand(state, low),
  'move-bank': moveBankersHand,
  take: (state, { place, bet }) => settle(state, 'take', place, bet, 0),
  pool: (state, { place, bet }) => settle(state, 'pool', place, bet, 0),
  tie: (state, { place, bet }) => settle(state, 'tie', place, bet, 0),
  pay: (state, { place, bet, sum }) => settle(state, 'pay', place, bet, sum),
  commission: (state, { place, sum }) => collectCommission(state, place, sum),
  'clear-pool': clearPool,
  gather,
};

function step(before: PaiGowState, action: Action<PaiGowMove>): PaiGowState {
  const state = draftOf(before);
  if (!state.complete) {
    passTime(state, action.at);
    if (!closesDealOnly(state, action)) (HANDLERS[action.type] as Handler<PaiGowMove>)(state, action);
    endDealOnly(state, action);
    passTime(state, action.at);
  }
  state.actions += 1;
  return state;
}

/** The phases in order. The stub is due before the dice by hand, and after the last packet by machine. */
const PHASES: readonly ((state: PaiGowState) => Duty | null)[] = [
  betsDuty,
  bankingDuty,
  envyButtonDuty,
  shuffleDuty,
  machineDuty,
  dealingDuty,
  stubDuty,
  headTailDuty,
  cupDuty,
  deliveryDuty,
  urgentSettingDuty,
  clearingDuty,
  settingDuty,
];

function nextDuty(state: PaiGowState): Duty {
  if (state.complete) return duty('gather', 'done', []);
  for (const phase of PHASES) {
    const next = phase(state);
    if (next) return next;
  }
  return settlingDuty(state);
}

// An exam asks what is due several times at each step.
const dutyOf = memoizeLast(nextDuty);

export const paiGow: Game<House, Scenario, PaiGowState, PaiGowMove> = {
  id: 'pai-gow',
  rulesVersion: 2,
  start,
  step,
  due: (state) => dutyOf(state).moves,
  advise: (state) => dutyOf(state).advice,
};

export const beginnings = beginningsOf((state) => paiGow.advise(state));

export const procedure: GameProcedure<House, Scenario, PaiGowState, PaiGowMove> = {
  game: paiGow,
  words: 'paiGow',
  houseSchema,
  scenarioSchema,
  actionSchema,
  beginnings,
  costOf,
};
