import type { Facts } from '../../../engine/phrase';
import { formatCard, type Card } from '../rules/cards';
import { sameStrength, setHand, type Setting } from '../rules/house-way';
import { arrange, isFoul } from '../rules/ranking';
import { checkLateBet } from './bets';
import { checkCupAway, checkDeadHands } from './clearing';
import { duty, slip, type Duty } from './judge';
import { DEALER, PLACES, type PaiGowState } from './state';
import { goOnFromStub } from './stub';

/** A setting as the facts `<name>High` and `<name>Low`. */
export function settingFacts(state: PaiGowState, name: string, { high, low }: Setting): Facts {
  const codes = (cards: readonly Card[]): string[] => arrange(cards, state.house.wheel).map(formatCard);
  return { [`${name}High`]: codes(high), [`${name}Low`]: codes(low) };
}

function playersReady(state: PaiGowState): boolean {
  return state.delivered === PLACES && state.places.every(({ player, hand }) => !player || hand?.setting);
}

export function openOwnHand(state: PaiGowState): void {
  const hand = state.places[DEALER]?.hand;
  if (!hand || hand.open) return;
  if (!playersReady(state)) return slip(state, 'opened-early');
  if (!goOnFromStub(state) || !checkLateBet(state)) return;
  checkCupAway(state);
  checkDeadHands(state);
  hand.open = true;
}

export function setOwnHand(state: PaiGowState, low: readonly Card[]): void {
  const hand = state.places[DEALER]?.hand;
  if (!hand?.open || hand.setting) return;
  const did = { high: hand.cards.filter((card) => !low.includes(card)), low: [...low] };
  if (did.low.length !== 2 || did.high.length !== 5) return;
  const { way, wheel } = state.house;
  const due = setHand(hand.cards, way, wheel);
  if (sameStrength(did, due, wheel)) {
    hand.setting = did;
    return;
  }
  slip(state, 'house-way', {
    ...settingFacts(state, 'did', did),
    ...settingFacts(state, 'due', due),
    ...(isFoul(did.high, did.low, wheel) && { case: 'foul' }),
    rule: due.rule,
  });
}

export function settingDuty(state: PaiGowState): Duty | null {
  const hand = state.places[DEALER]?.hand;
  if (!hand || hand.setting) return null;
  if (!playersReady(state)) return duty('set', 'waitForHands', [{ type: 'wait' }]);
  if (!hand.open) return duty('set', 'openOwn', [{ type: 'open', place: DEALER }]);
  const due = setHand(hand.cards, state.house.way, state.house.wheel);
  return duty('set', 'set', [{ type: 'set', low: due.low }], { ...settingFacts(state, 'due', due), rule: due.rule });
}
