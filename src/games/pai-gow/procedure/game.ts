import type { Action, Game } from '../../../engine/game';
import { betsDuty, refuse } from './bets';
import { call } from './calls';
import { clearingDuty, collect } from './clearing';
import { closesDealOnly, endDealOnly } from './deal-only';
import { deal, dealingDuty } from './dealing';
import { callNumber, deliver, deliverPacket, deliveryDuty } from './delivery';
import { cover, diceDuty, liftLid, setDown, shake } from './dice';
import { headTailDuty, markStack } from './head-tail';
import type { House } from './house';
import { duty, speak, type Duty } from './judge';
import { load, machineDuty, press } from './machine';
import type { PaiGowMove } from './moves';
import type { Scenario } from './scenario';
import { openOwnHand, setOwnHand, settingDuty } from './setting';
import { collectCommission, gather, openSeat, settle, settlingDuty } from './settling';
import { shuffle, shuffleDuty } from './shuffle';
import { draftOf, start } from './start';
import { DEALER, type PaiGowState } from './state';
import { discard, spread, stubDuty } from './stub';
import { passTime } from './time';

function handleCup(state: PaiGowState, type: 'shake' | 'set-down' | 'lift-lid' | 'cover' | 'put-away'): void {
  if (state.scenario.shuffle !== 'hand') return;
  if (type === 'put-away') state.cup.at = 'home';
  else ({ shake, 'set-down': setDown, 'lift-lid': liftLid, cover })[type](state);
}

function make(state: PaiGowState, move: PaiGowMove): void {
  switch (move.type) {
    case 'wait':
      return;
    case 'refuse':
      return refuse(state, move.place);
    case 'shuffle':
      return shuffle(state, move.move);
    case 'cut':
      return shuffle(state, 'cut');
    case 'deal':
      return deal(state, move.slot);
    case 'spread':
      return spread(state);
    case 'discard':
      return discard(state);
    case 'push':
    case 'turn':
    case 'square':
      return markStack(state, move.type, move.slot);
    case 'shake':
    case 'set-down':
    case 'lift-lid':
    case 'cover':
    case 'put-away':
      return handleCup(state, move.type);
    case 'load':
      return load(state);
    case 'press':
      return press(state);
    case 'call':
      return call(state, move.call);
    case 'call-number':
      speak(state, 'dealer', 'number', { number: move.number });
      return callNumber(state, move.number);
    case 'deliver':
      return deliver(state, move.slot, move.place);
    case 'deliver-packet':
      return deliverPacket(state, move.place);
    case 'collect':
      return move.place === DEALER && state.places[DEALER]?.hand?.setting ? gather(state) : collect(state, move.place);
    case 'open':
      return move.place === DEALER ? openOwnHand(state) : openSeat(state, move.place);
    case 'set':
      return setOwnHand(state, move.low);
    case 'take':
    case 'tie':
      return settle(state, move.type, move.place);
    case 'pay':
      return settle(state, 'pay', move.place, move.sum);
    case 'commission':
      return collectCommission(state, move.place, move.sum);
    case 'gather':
      return gather(state);
  }
}

function step(before: PaiGowState, action: Action<PaiGowMove>): PaiGowState {
  const state = draftOf(before);
  if (!state.complete) {
    passTime(state, action.at);
    if (!closesDealOnly(state, action)) make(state, action);
    endDealOnly(state, action);
    passTime(state, action.at);
  }
  state.actions += 1;
  return state;
}

/** The phases in order. The stub is due before the dice by hand, and after the last packet by machine. */
const PHASES: readonly ((state: PaiGowState) => Duty | null)[] = [
  betsDuty,
  shuffleDuty,
  machineDuty,
  dealingDuty,
  stubDuty,
  headTailDuty,
  diceDuty,
  deliveryDuty,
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

export const paiGow: Game<House, Scenario, PaiGowState, PaiGowMove> = {
  id: 'pai-gow',
  judge: 1,
  start,
  step,
  due: (state) => nextDuty(state).moves,
  advise: (state) => nextDuty(state).advice,
};
