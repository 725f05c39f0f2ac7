import * as v from 'valibot';
import { integerSchema } from '../../../../engine/integer-schema';
import type { Facts } from '../../../../engine/phrase';
import { timeHasCome } from '../../../../engine/procedure';
import { JOKER, type Card } from '../../rules/cards';
import { nameRule } from '../../rules/explain';
import { setHand } from '../../rules/house-way';
import { isFoul } from '../../rules/ranking';
import { sameStrength, type Setting } from '../../rules/hand-setting';
import { changedResults } from '../cost';
import {
  defineMove,
  definePhase,
  judgeOf,
  markNeedlessCall,
  placeSchema,
  ruleBookLine,
  speak,
  type DutyOf,
  type PlaceMove,
} from '../phase';
import { hasSet, liveSeats, playersReady, startSetting } from '../players';
import { settingFacts } from '../results';
import { bankerOf, bankersSeat, DEALER, placeBeingSet, placeDoing, PLACES, type PaiGowState } from '../state';
import { checkLateBet } from './betting';
import { checkCupAway, checkDeadHands } from './clearing';
import { checkDragonOffered } from './dragon-hand';
import { checkMachineSound } from './machine';
import { checkStubDone } from './stub';

// The players set their hands. The dealer then opens the house's hand, and sets it the house way.

const marks = {
  'opened-early': { severity: 'critical', then: 'stopped', step: 'set', criterion: 'opening', skill: 'showdown' },
  'house-way': { severity: 'critical', then: 'stopped', step: 'set', criterion: 'house-way', skill: 'rule' },
  'banker-early': { severity: 'major', then: 'stands', step: 'set', criterion: 'banker-early', skill: 'bank-hand' },
  'help-ignored': { severity: 'major', then: 'stopped', step: 'set', criterion: 'help', skill: 'help' },
} as const;

const duties = {
  'banker-early': { step: 'set', words: 'bankerEarly', skill: 'bank-hand' },
  help: { step: 'set', words: 'help', skill: 'help' },
  'wait-for-hands': { step: 'set', words: 'waitForHands' },
  'open-own': { step: 'set', words: 'openOwn' },
  set: { step: 'set', words: 'set', skill: 'rule' },
} as const;

const { slip, wasMarked, duty } = judgeOf(marks, duties);

/** The banker stops setting early, because the dealer asks or, after a while, the floor does. */
function bankerWaits(state: PaiGowState): void {
  const banker = bankersSeat(state)?.player;
  if (banker) banker.doing = null;
  state.memory.tooLateAt = null;
  startSetting(state);
}

function putDown(state: PaiGowState, place: number): void {
  const { player, hand } = state.places[place] ?? {};
  if (!player || !hand || hand.setting || hand.open || player.doing) return;
  if (place === state.bank?.place && !liveSeats(state).every((seat) => seat === place || hasSet(state, seat))) return;
  if (place === state.plan.needsHelp) {
    player.doing = 'asks-help';
    return speak(state, place, 'asks-help');
  }
  hand.setting = state.plan.settings[place] ?? null;
  hand.folded = place === state.plan.folds;
  if (hand.folded) speak(state, place, 'folds');
}

/** The players put their hands down when they are ready, the banker last. */
function setHandsInTime(state: PaiGowState): void {
  if (timeHasCome(state, state.memory.tooLateAt)) {
    slip(state, 'banker-early');
    bankerWaits(state);
  }
  const { setAt } = state.memory;
  const banker = bankerOf(state);
  setAt.forEach((at, place) => place !== banker && timeHasCome(state, at) && putDown(state, place));
  if (timeHasCome(state, setAt[banker])) putDown(state, banker);
}

/** In Face Up the dealer opens as soon as the hands are out. Otherwise every player sets first. */
function mayOpen(state: PaiGowState): boolean {
  return state.house.variant === 'face-up' ? state.delivered === PLACES : playersReady(state);
}

/** False when the floor stops the dealer for going on past a player who asked for help. */
export function checkHelpGiven(state: PaiGowState): boolean {
  const place = placeDoing(state, 'asks-help');
  if (place !== null) slip(state, 'help-ignored', { place }, { follows: wasMarked(state, 'house-way', place) });
  return place === null;
}

export function openOwnHand(state: PaiGowState): void {
  const hand = state.places[DEALER]?.hand;
  if (!hand || hand.open || !checkMachineSound(state) || !checkHelpGiven(state)) return;
  if (!mayOpen(state)) return slip(state, 'opened-early', state.delivered < PLACES ? { case: 'undelivered' } : {});
  if (!checkStubDone(state) || !checkLateBet(state) || !checkDragonOffered(state)) return;
  checkCupAway(state);
  checkDeadHands(state);
  hand.open = true;
}

function help(state: PaiGowState, place: number): void {
  const { player, hand } = state.places[place] ?? {};
  if (!player || !hand || hand.open) return;
  if (player.doing !== 'asks-help') return markNeedlessCall(state, { case: 'player', place });
  if (checkStubDone(state)) hand.open = true;
}

function askToWait(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  if (!player) return;
  if (place === state.bank?.place && player.doing === null && wasMarked(state, 'banker-early')) return;
  if (player.doing !== 'sets-early') return markNeedlessCall(state, { case: 'player', place });
  speak(state, 'dealer', 'setLast');
  bankerWaits(state);
}

function dueFacts(state: PaiGowState, cards: readonly Card[]): { due: Setting; facts: Facts } {
  const due = setHand(cards, state.house.way, state.house.wheel);
  return { due, facts: { ...settingFacts(state, 'due', due), ...nameRule(due, state.house.way).facts } };
}

function setOpenHand(state: PaiGowState, low: readonly Card[]): void {
  const place = placeBeingSet(state);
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

const moves = {
  /** Confirm the setting of the hand that lies open and unset, by the two cards put down as Low. */
  set: defineMove({ low: v.pipe(v.array(integerSchema(0, JOKER)), v.length(2), v.readonly()) }, (state, { low }) =>
    setOpenHand(state, low),
  ),
  /** Ask a player to wait. */
  'ask-wait': defineMove({ place: placeSchema }, (state, { place }) => askToWait(state, place)),
  /** Take up a player's cards, to set them. */
  help: defineMove({ place: placeSchema }, (state, { place }) => help(state, place)),
};

type Duty = DutyOf<typeof moves, PlaceMove<'open'>>;

/** What comes even before the cup and the dead hands: an open hand to set, or a banker who sets too soon. */
function urgentSettingDuty(state: PaiGowState): Duty | null {
  const early = placeDoing(state, 'sets-early');
  if (early !== null) return duty('banker-early', [{ type: 'ask-wait', place: early }]);
  const place = placeBeingSet(state);
  const { player, hand } = state.places[place ?? -1] ?? {};
  if (place === null || !hand) return null;
  const { due: setting, facts } = dueFacts(state, hand.cards);
  const whose: Facts = !player ? {} : { place, case: player.doing === 'asks-help' ? 'help' : 'banker' };
  return duty('set', [{ type: 'set', low: setting.low }], { ...facts, ...whose });
}

function due(state: PaiGowState): Duty | null {
  const urgent = urgentSettingDuty(state);
  if (urgent) return urgent;
  const asker = placeDoing(state, 'asks-help');
  if (asker !== null) return duty('help', [{ type: 'help', place: asker }]);
  const order: Facts = state.house.variant === 'face-up' ? { case: 'face-up' } : state.bank ? { case: 'banker' } : {};
  if (state.places[DEALER]?.hand?.open === false && mayOpen(state)) {
    return duty('open-own', [{ type: 'open', place: DEALER }], order);
  }
  return playersReady(state) ? null : duty('wait-for-hands', [{ type: 'wait' }], order);
}

export const settingPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {
    set: {
      notStarted: (state) =>
        state.places[DEALER]?.hand?.open === false ||
        (state.bank !== null && placeBeingSet(state) === state.bank.place),
    },
  },
  onTime: setHandsInTime,
  describe: (house) => [ruleBookLine('set', 'set', { case: house.variant })],
  describeBanking: () => [ruleBookLine('set', 'bankerSets')],
});
