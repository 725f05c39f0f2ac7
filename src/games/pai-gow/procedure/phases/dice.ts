import { timeHasCome } from '../../../../engine/procedure';
import { pick } from '../../../../engine/random';
import { shakeFacts } from '../house-facts';
import { closesBeforeStacks, dealsCardByCard, hasDice, methodFor, usesDice } from '../method';
import {
  defineMove,
  definePhase,
  firstTime,
  judgeOf,
  markNeedlessCall,
  placeSchema,
  ruleBookLine,
  speak,
  type DutyOf,
} from '../phase';
import { planThrow } from '../plan';
import { rollIncident } from '../scenario';
import { bankersSeat, placeDoing, PLACES, type PaiGowState } from '../state';
import { checkNoMoreBets } from './betting';
import { checkDeckReady } from './dealing';
import { headTailPhase, lockHeadAndTail, markDiceEarly } from './head-tail';
import { checkStubDone, stubReached } from './stub';

// The dealer, or the banker, shakes the cup. The dealer lifts the lid, and calls off a bad throw.

const marks = {
  'too-few-shakes': { severity: 'major', then: 'stands', step: 'shake', criterion: 'shake', skill: 'cup' },
  'too-many-shakes': { severity: 'minor', then: 'stands', step: 'shake', criterion: null, skill: 'cup' },
  'bad-throw-read': { severity: 'critical', then: 'stopped', step: 'read', criterion: 'bad-throw', skill: 'dice' },
  'good-throw-voided': { severity: 'critical', then: 'stopped', step: 'read', criterion: 'read', skill: 'dice' },
  'cup-closed-early': { severity: 'major', then: 'stands', step: 'deliver', criterion: 'delivery', skill: 'clearing' },
  'cup-handover': { severity: 'major', then: 'stopped', step: 'shake', criterion: 'bank-cup', skill: 'bank-cup' },
  'lid-reach': { severity: 'major', then: 'stands', step: 'read', criterion: 'lid-reach', skill: 'bank-cup' },
  'dice-tampered': { severity: 'critical', then: 'stopped', step: 'read', criterion: 'tampering', skill: 'tampering' },
} as const;

const duties = {
  shake: { step: 'shake', words: 'shake', skill: 'cup' },
  'set-down': { step: 'shake', words: 'setDown' },
  'hand-cup': { step: 'shake', words: 'handCup', skill: 'bank-cup' },
  'banker-shakes': { step: 'shake', words: 'bankerShakes' },
  'lid-reach': { step: 'read', words: 'lidReach' },
  'no-more-bets': { step: 'shake', words: 'noMoreBets' },
  'lift-lid': { step: 'read', words: 'liftLid' },
  tampered: { step: 'read', words: 'tampered', skill: 'tampering' },
  'read-dice': { step: 'read', words: 'readDice', skill: 'dice' },
  'cover-again': { step: 'shake', words: 'coverAgain' },
} as const;

const { slip, wasMarked, duty } = judgeOf({ ...marks, ...headTailPhase.marks }, duties);

const BANKER_SHAKES_MS = 1500;

/** The lid has been lifted on a throw that still has hands to place. */
function throwInPlay(state: PaiGowState): boolean {
  return state.cup.throw === 'shown' && state.delivered < PLACES;
}

export function badThrowShowing({ cup }: PaiGowState): boolean {
  return cup.throw === 'shown' && cup.dice.lie !== 'flat';
}

export function tampering(state: PaiGowState): 'out' | 'touched' | null {
  if (state.cup.stray) return 'out';
  return placeDoing(state, 'touches-die') === null ? null : 'touched';
}

/** False when the floor stops the dealer for going on past a die that left the cup or was touched. */
export function checkDiceUntouched(state: PaiGowState): boolean {
  const how = tampering(state);
  if (how) slip(state, 'dice-tampered', { case: how }, { of: how });
  return !how;
}

/** The floor looks the dice over, and they are thrown again. */
export function inspectDice(state: PaiGowState): void {
  const { cup } = state;
  const toucher = state.places[placeDoing(state, 'touches-die') ?? -1]?.player;
  if (toucher) toucher.doing = null;
  if (cup.throw === 'shown') cup.throw = 'refused';
  cup.stray = false;
  cup.shakes = 0;
  speak(state, 'floor', 'diceInspected');
}

export function markBadThrowRead(state: PaiGowState, by: 'total' | 'deliver' | 'shake'): void {
  state.cup.covered = false;
  slip(state, 'bad-throw-read', { case: by, lie: state.cup.dice.lie }, { of: state.cup.throws });
}

function markGoodThrowVoided(state: PaiGowState, by: 'call' | 'shake'): void {
  state.cup.covered = false;
  slip(state, 'good-throw-voided', { case: by, faces: state.cup.dice.faces });
}

function showThrow(state: PaiGowState): void {
  const { cup } = state;
  cup.dice = planThrow(state, state.deal, cup.throws);
  cup.throws += 1;
  cup.throw = 'shown';
  const touch = cup.dice.lie === 'flat' && rollIncident(state, 'die-touched', state.deal);
  if (!touch || !firstTime(state, 'die-touched')) return;
  const player = state.places[pick(touch, state.plan.players).place]?.player;
  if (player) player.doing = 'touches-die';
}

export function callNoDice(state: PaiGowState): void {
  // The call shows that the dealer saw the tampering, so it is no slip. But only the floor can clear the dice.
  if (tampering(state)) speak(state, 'floor', 'callMe');
  else if (badThrowShowing(state)) state.cup.throw = 'refused';
  else if (throwInPlay(state)) markGoodThrowVoided(state, 'call');
  else if (state.cup.throw !== 'refused') markNeedlessCall(state, { case: 'no-dice' });
}

/** Covering a good throw in order to shake it again is one slip, so only the more serious mark is kept. */
function withdrawClosedEarly(state: PaiGowState): void {
  const last = state.marks.at(-1);
  if (last?.id === 'cup-closed-early' && last.action === state.actions - 1) state.marks = state.marks.slice(0, -1);
}

/** False when the cup may not be shaken now, by anyone. */
function checkMayShake(state: PaiGowState): boolean {
  const { cup, memory } = state;
  if (throwInPlay(state) && !checkDiceUntouched(state)) return false;
  if (badThrowShowing(state)) markBadThrowRead(state, 'shake');
  else if (throwInPlay(state) && !(cup.covered && memory.numberCalled)) {
    withdrawClosedEarly(state);
    markGoodThrowVoided(state, 'shake');
  } else if (!cup.covered) speak(state, 'floor', 'coverFirst');
  else return true;
  return false;
}

/** The dice come after the stacks. Card by card, they come first. */
function tooEarly(state: PaiGowState): boolean {
  return !dealsCardByCard(state) && !stubReached(state);
}

/** False when the floor stops the dealer for what had to be done before the dice, or voids the deal for it. */
function checkReadyForDice(state: PaiGowState): boolean {
  return dealsCardByCard(state) ? checkDeckReady(state) : checkStubDone(state);
}

function shake(state: PaiGowState): void {
  const { cup } = state;
  if (!checkMayShake(state)) return;
  if (tooEarly(state)) markDiceEarly(state, 'stands');
  else if (checkReadyForDice(state)) lockHeadAndTail(state);
  else return;
  cup.shakes += 1;
  cup.at = 'hand';
  state.memory.bankerShook = false;
  const throwing = cup.throw === 'none' && !tooEarly(state) && cup.shakes >= Math.min(2, state.house.shakes.min);
  if (throwing && rollIncident(state, 'die-out', state.deal) && firstTime(state, 'die-out')) cup.stray = true;
}

function setDown({ cup }: PaiGowState): void {
  if (cup.at === 'hand') cup.at = 'felt';
}

function putAway({ cup }: PaiGowState): void {
  cup.at = 'home';
}

/** After "No dice" with a player banking, it is the banker who shakes again, so the dealer need not. */
function shakesDue(state: PaiGowState): number {
  return state.bank && state.cup.throws > 0 ? 0 : state.house.shakes.min;
}

function checkShakes(state: PaiGowState): void {
  const { shakes, throws } = state.cup;
  const { max } = state.house.shakes;
  // Shaking during the deal is already marked. The dealer must then shake again, so that is not too many.
  const tooMany = max !== null && shakes > max && !(throws === 0 && wasMarked(state, 'head-tail', 'early'));
  if (shakes < shakesDue(state))
    slip(state, 'too-few-shakes', { count: shakes, ...shakeFacts(state.house) }, { of: throws });
  if (tooMany) slip(state, 'too-many-shakes', { shakes, ...shakeFacts(state.house) }, { of: throws });
}

function handCup(state: PaiGowState, place: number): void {
  if (!state.places[place]?.player) return;
  if (place !== state.bank?.place) return slip(state, 'cup-handover', { case: 'wrong', place }, { of: 'wrong' });
  if (tooEarly(state)) return markDiceEarly(state, 'stopped');
  if (!checkMayShake(state) || state.cup.throw === 'shown' || !checkDiceUntouched(state) || !checkReadyForDice(state))
    return;
  lockHeadAndTail(state);
  checkShakes(state);
  state.cup.at = 'banker';
  state.memory.cupBackAt = state.clock + BANKER_SHAKES_MS;
}

function stopPlayer(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  if (!player) return;
  if (player.doing === 'touches-die') return speak(state, 'floor', 'callMe');
  if (place === state.bank?.place && player.doing === null && wasMarked(state, 'lid-reach')) return;
  if (player.doing !== 'reaches-for-lid') return markNeedlessCall(state, { case: 'player', place });
  player.doing = null;
  speak(state, 'dealer', 'leaveLid');
}

/** False when the floor stops the lid coming off a new throw. */
function checkNewThrow(state: PaiGowState): boolean {
  if (!checkDiceUntouched(state)) return false;
  if (state.bank && !state.memory.bankerShook) {
    slip(state, 'cup-handover', {}, { follows: wasMarked(state, 'cup-handover', 'wrong') });
    return false;
  }
  lockHeadAndTail(state);
  if (!state.bank) checkShakes(state);
  checkNoMoreBets(state);
  const reacher = state.places[placeDoing(state, 'reaches-for-lid') ?? -1]?.player;
  if (reacher) {
    slip(state, 'lid-reach');
    reacher.doing = null;
  }
  return true;
}

function liftLid(state: PaiGowState): void {
  const { cup, memory } = state;
  if (!cup.covered) return;
  if (tooEarly(state)) return markDiceEarly(state, 'stopped');
  if (!checkReadyForDice(state)) return;
  if (cup.throw === 'none' || (cup.throw === 'refused' && (cup.shakes > 0 || memory.bankerShook))) {
    if (!checkNewThrow(state)) return;
    showThrow(state);
  }
  memory.bankerShook = false;
  cup.covered = false;
  cup.shakes = 0;
  cup.at = 'felt';
}

function cover(state: PaiGowState): void {
  if (state.cup.covered) return;
  const good = throwInPlay(state) && !badThrowShowing(state) && !tampering(state);
  // Covering the dice after wrongly calling "No dice" is part of the same slip.
  if (good && !state.memory.numberCalled && wasMarked(state, 'good-throw-voided'))
    return markGoodThrowVoided(state, 'shake');
  if (good) slip(state, 'cup-closed-early', { delivered: state.delivered });
  state.cup.covered = true;
}

/** The banker finishes shaking, and sets the cup down. */
function returnCupInTime(state: PaiGowState): void {
  if (!timeHasCome(state, state.memory.cupBackAt)) return;
  const banker = bankersSeat(state)?.player;
  state.cup.at = 'felt';
  state.memory.cupBackAt = null;
  state.memory.bankerShook = true;
  if (banker && rollIncident(state, 'lid-reach', state.deal) && firstTime(state, 'lid-reach'))
    banker.doing = 'reaches-for-lid';
}

/** A round without dice has no cup, and the dealer cannot reach it while the banker has it. */
function withCup<M>(handle: (state: PaiGowState, move: M) => void): typeof handle {
  return (state, move) => {
    if (usesDice(state) && state.cup.at !== 'banker') handle(state, move);
  };
}

const moves = {
  /** One movement out and back. */
  shake: defineMove({}, withCup(shake)),
  'set-down': defineMove({}, withCup(setDown)),
  'hand-cup': defineMove(
    { place: placeSchema },
    withCup((state, { place }) => handCup(state, place)),
  ),
  'lift-lid': defineMove({}, withCup(liftLid)),
  cover: defineMove({}, withCup(cover)),
  'put-away': defineMove({}, withCup(putAway)),
  /** Stop a player's hand. */
  stop: defineMove({ place: placeSchema }, (state, { place }) => stopPlayer(state, place)),
};

type Duty = DutyOf<typeof moves>;

function throwDuty(state: PaiGowState): Duty {
  const { cup, memory, house, bank } = state;
  if (!cup.covered) return duty('cover-again', [{ type: 'cover' }], bank ? { case: 'banker' } : {});
  if (cup.at === 'banker') return duty('banker-shakes', [{ type: 'wait' }]);
  const reacher = placeDoing(state, 'reaches-for-lid');
  if (reacher !== null) return duty('lid-reach', [{ type: 'stop', place: reacher }]);
  const call: Duty['moves'] = memory.noMoreBets ? [] : [{ type: 'call', call: 'no-more-bets' }];
  if (!memory.bankerShook) {
    if (cup.shakes < shakesDue(state))
      return duty('shake', [{ type: 'shake' }, ...call], { ...shakeFacts(house), shakes: cup.shakes });
    if (bank) return duty('hand-cup', [{ type: 'hand-cup', place: bank.place }, ...call]);
    if (cup.at === 'hand') return duty('set-down', [{ type: 'set-down' }, ...call]);
  }
  if (call.length > 0) return duty('no-more-bets', call);
  return duty('lift-lid', [{ type: 'lift-lid' }], bank ? { case: 'banker' } : {});
}

function due(state: PaiGowState): Duty | null {
  const { cup } = state;
  if (!usesDice(state) || state.memory.numberCalled) return null;
  const tampered = tampering(state);
  if (tampered) return duty('tampered', [{ type: 'call', call: 'floor' }], { case: tampered });
  if (cup.throw !== 'shown') return throwDuty(state);
  if (cup.covered) return duty('lift-lid', [{ type: 'lift-lid' }]);
  if (!badThrowShowing(state)) return null;
  return duty('read-dice', [{ type: 'call', call: 'no-dice' }], { case: 'bad', lie: cup.dice.lie });
}

export const dicePhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {
    shake: { notStarted: ({ cup, memory }) => cup.shakes === 0 && cup.at !== 'banker' && !memory.bankerShook },
    read: { notStarted: ({ cup }) => !cup.stray && !(cup.covered && cup.throw === 'shown') },
  },
  onTime: returnCupInTime,
  describe(house, shuffle) {
    if (methodFor(house, shuffle).number !== 'dice') return [];
    const closed = closesBeforeStacks(house) && { case: 'closed' };
    return [ruleBookLine('shake', 'shake', { ...shakeFacts(house), ...closed }), ruleBookLine('read', 'read')];
  },
  describeBanking: (house) => [
    hasDice(house) ? ruleBookLine('shake', 'bankerShakes') : ruleBookLine('deliver', 'bankerCounts'),
  ],
});
