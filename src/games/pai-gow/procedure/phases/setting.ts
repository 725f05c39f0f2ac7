import type { Facts } from '../../../../engine/phrase';
import type { Card } from '../../rules/cards';
import { nameRule } from '../../rules/explain';
import { sameStrength, setHand, type Setting } from '../../rules/house-way';
import { isFoul } from '../../rules/ranking';
import { checkLateBet } from './bets';
import { checkCupAway, checkDeadHands } from './clearing';
import { changedResults } from '../cost';
import { checkDragonOffered } from './dragon-hand';
import { duty, needless, slip, speak, wasMarked, type Duty } from '../judge';
import { checkMachineSound } from './machine';
import { playersReady } from '../players';
import { settingFacts } from '../results';
import { beingSet, DEALER, PLACES, whoIs, type PaiGowState } from '../state';
import { goOnFromStub } from './stub';
import { bankerWaits, startSetting } from '../time';

/** In Face Up the dealer opens as soon as the hands are out. Otherwise every player sets first. */
function mayOpen(state: PaiGowState): boolean {
  return state.house.variant === 'face-up' ? state.delivered === PLACES : playersReady(state);
}

/** False when the floor stops the dealer for going on past a player who asked for help. */
export function checkHelpGiven(state: PaiGowState): boolean {
  const place = whoIs(state, 'asks-help');
  if (place !== null) slip(state, 'help-ignored', { place }, { follows: wasMarked(state, 'house-way', place) });
  return place === null;
}

export function openOwnHand(state: PaiGowState): void {
  const hand = state.places[DEALER]?.hand;
  if (!hand || hand.open || !checkMachineSound(state) || !checkHelpGiven(state)) return;
  if (!mayOpen(state)) return slip(state, 'opened-early', state.delivered < PLACES ? { case: 'undelivered' } : {});
  if (!goOnFromStub(state) || !checkLateBet(state) || !checkDragonOffered(state)) return;
  checkCupAway(state);
  checkDeadHands(state);
  hand.open = true;
}

export function help(state: PaiGowState, place: number): void {
  const { player, hand } = state.places[place] ?? {};
  if (!player || !hand || hand.open) return;
  if (player.doing !== 'asks-help') return needless(state, { case: 'player', place });
  if (goOnFromStub(state)) hand.open = true;
}

export function askToWait(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  if (!player) return;
  if (place === state.bank?.place && player.doing === null && wasMarked(state, 'banker-early')) return;
  if (player.doing !== 'sets-early') return needless(state, { case: 'player', place });
  speak(state, 'dealer', 'setLast');
  bankerWaits(state);
}

function dueFacts(state: PaiGowState, cards: readonly Card[]): { due: Setting; facts: Facts } {
  const due = setHand(cards, state.house.way, state.house.wheel);
  return { due, facts: { ...settingFacts(state, 'due', due), ...nameRule(due, state.house.way).facts } };
}

export function setOpenHand(state: PaiGowState, low: readonly Card[]): void {
  const place = beingSet(state);
  const { player, hand } = state.places[place ?? -1] ?? {};
  if (place === null || !hand) return;
  const did = { high: hand.cards.filter((card) => !low.includes(card)), low: [...low] };
  if (did.low.length !== 2 || did.high.length !== 5) return;
  const { due, facts } = dueFacts(state, hand.cards);
  if (!sameStrength(did, due, state.house.wheel)) {
    const foul = isFoul(did.high, did.low, state.house.wheel) && { case: 'foul' };
    const cost = changedResults(state, place, did);
    return slip(state, 'house-way', { ...facts, ...settingFacts(state, 'did', did), ...foul, ...cost }, { of: place });
  }
  hand.setting = did;
  if (player?.doing === 'asks-help') {
    player.doing = null;
    hand.open = false;
  } else if (place !== DEALER) state.showing = place;
  else if (state.house.variant === 'face-up') startSetting(state);
}

/** What cannot wait for the cup and the dead hands: an open hand to set, or a banker jumping ahead. */
export function urgentSettingDuty(state: PaiGowState): Duty | null {
  const early = whoIs(state, 'sets-early');
  if (early !== null) return duty('set', 'banker-early', [{ type: 'ask-wait', place: early }]);
  const place = beingSet(state);
  const { player, hand } = state.places[place ?? -1] ?? {};
  if (place === null || !hand) return null;
  const { due, facts } = dueFacts(state, hand.cards);
  const whose: Facts = !player ? {} : { place, case: player.doing === 'asks-help' ? 'help' : 'banker' };
  return duty('set', 'set', [{ type: 'set', low: due.low }], { ...facts, ...whose });
}

export function settingDuty(state: PaiGowState): Duty | null {
  const asker = whoIs(state, 'asks-help');
  if (asker !== null) return duty('set', 'help', [{ type: 'help', place: asker }]);
  const order: Facts = state.house.variant === 'face-up' ? { case: 'face-up' } : state.bank ? { case: 'banker' } : {};
  if (state.places[DEALER]?.hand?.open === false && mayOpen(state)) {
    return duty('set', 'open-own', [{ type: 'open', place: DEALER }], order);
  }
  return playersReady(state) ? null : duty('set', 'wait-for-hands', [{ type: 'wait' }], order);
}
