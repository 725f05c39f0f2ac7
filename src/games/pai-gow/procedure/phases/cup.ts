import { chance } from '../chance';
import {
  badThrowShowing,
  checkDiceUntouched,
  markBadThrowRead,
  markGoodThrowVoided,
  showThrow,
  tampering,
  throwInPlay,
} from './dice';
import { fixMarks, markDiceEarly } from './head-tail';
import { shakeFacts } from '../house-facts';
import { duty, firstTime, needless, slip, speak, wasMarked, type Duty } from '../judge';
import type { PaiGowMove } from '../moves';
import { checkNoMoreBets } from './no-more-bets';
import { whoIs, type PaiGowState } from '../state';
import { goOnFromStub, stubReached } from './stub';

const BANKER_SHAKES_MS = 1500;

/** Covering a good throw in order to shake it again is one slip, and the graver mark names it. */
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

export function shake(state: PaiGowState): void {
  const { cup } = state;
  if (!checkMayShake(state)) return;
  if (!stubReached(state)) markDiceEarly(state, 'stands');
  else if (goOnFromStub(state)) fixMarks(state);
  else return;
  cup.shakes += 1;
  cup.at = 'hand';
  state.memory.bankerShook = false;
  const throwing = cup.throw === 'none' && state.memory.order && cup.shakes >= Math.min(2, state.house.shakes.min);
  if (throwing && chance(state, 'die-out', state.deal) && firstTime(state, 'die-out')) cup.stray = true;
}

export function setDown({ cup }: PaiGowState): void {
  if (cup.at === 'hand') cup.at = 'felt';
}

export function putAway({ cup }: PaiGowState): void {
  cup.at = 'home';
}

/** After "No dice" with a player banking, it is the banker who shakes again, so the dealer need not. */
function shakesDue(state: PaiGowState): number {
  return state.bank && state.cup.throws > 0 ? 0 : state.house.shakes.min;
}

function checkShakes(state: PaiGowState): void {
  const { shakes, throws } = state.cup;
  const { max } = state.house.shakes;
  // Shakes before the deal was out have had their mark, and the dealer then rightly shakes afresh.
  const tooMany = max !== null && shakes > max && !(throws === 0 && wasMarked(state, 'head-tail', 'early'));
  if (shakes < shakesDue(state))
    slip(state, 'too-few-shakes', { count: shakes, ...shakeFacts(state.house) }, { of: throws });
  if (tooMany) slip(state, 'too-many-shakes', { shakes, ...shakeFacts(state.house) }, { of: throws });
}

export function handCup(state: PaiGowState, place: number): void {
  if (!state.places[place]?.player) return;
  if (place !== state.bank?.place) return slip(state, 'cup-handover', { case: 'wrong', place }, { of: 'wrong' });
  if (!stubReached(state)) return markDiceEarly(state, 'stopped');
  if (!checkMayShake(state) || state.cup.throw === 'shown' || !checkDiceUntouched(state) || !goOnFromStub(state))
    return;
  fixMarks(state);
  checkShakes(state);
  state.cup.at = 'banker';
  state.memory.cupBackAt = state.clock + BANKER_SHAKES_MS;
}

export function stopPlayer(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  if (!player) return;
  if (player.doing === 'touches-die') return speak(state, 'floor', 'callMe');
  if (place === state.bank?.place && player.doing === null && wasMarked(state, 'lid-reach')) return;
  if (player.doing !== 'reaches-for-lid') return needless(state, { case: 'player', place });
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
  fixMarks(state);
  if (!state.bank) checkShakes(state);
  checkNoMoreBets(state);
  const reacher = state.places[whoIs(state, 'reaches-for-lid') ?? -1]?.player;
  if (reacher) {
    slip(state, 'lid-reach');
    reacher.doing = null;
  }
  return true;
}

export function liftLid(state: PaiGowState): void {
  const { cup, memory } = state;
  if (!cup.covered) return;
  if (!stubReached(state)) return markDiceEarly(state, 'stopped');
  if (!goOnFromStub(state)) return;
  if (cup.throw === 'none' || (cup.throw === 'refused' && (cup.shakes > 0 || memory.bankerShook))) {
    if (!checkNewThrow(state)) return;
    showThrow(state);
  }
  memory.bankerShook = false;
  cup.covered = false;
  cup.shakes = 0;
  cup.at = 'felt';
}

export function cover(state: PaiGowState): void {
  if (state.cup.covered) return;
  const good = throwInPlay(state) && !badThrowShowing(state) && !tampering(state);
  // A dealer who has called "No dice" goes on to cover them.
  if (good && !state.memory.numberCalled && wasMarked(state, 'good-throw-voided'))
    return markGoodThrowVoided(state, 'shake');
  if (good) slip(state, 'cup-closed-early', { delivered: state.delivered });
  state.cup.covered = true;
}

function throwDuty(state: PaiGowState): Duty {
  const { cup, memory, house, bank } = state;
  if (!cup.covered) return duty('shake', 'cover-again', [{ type: 'cover' }], bank ? { case: 'banker' } : {});
  if (cup.at === 'banker') return duty('shake', 'banker-shakes', [{ type: 'wait' }]);
  const reacher = whoIs(state, 'reaches-for-lid');
  if (reacher !== null) return duty('read', 'lid-reach', [{ type: 'stop', place: reacher }]);
  const call: PaiGowMove[] = memory.noMoreBets ? [] : [{ type: 'call', call: 'no-more-bets' }];
  if (!memory.bankerShook) {
    if (cup.shakes < shakesDue(state))
      return duty('shake', 'shake', [{ type: 'shake' }, ...call], { ...shakeFacts(house), shakes: cup.shakes });
    if (bank) return duty('shake', 'hand-cup', [{ type: 'hand-cup', place: bank.place }, ...call]);
    if (cup.at === 'hand') return duty('shake', 'set-down', [{ type: 'set-down' }, ...call]);
  }
  if (call.length > 0) return duty('shake', 'no-more-bets', call);
  return duty('read', 'lift-lid', [{ type: 'lift-lid' }], bank ? { case: 'banker' } : {});
}

export function cupDuty(state: PaiGowState): Duty | null {
  const { cup } = state;
  if (state.scenario.shuffle !== 'hand' || state.memory.numberCalled) return null;
  const tampered = tampering(state);
  if (tampered) return duty('read', 'tampered', [{ type: 'call', call: 'floor' }], { case: tampered });
  if (cup.throw !== 'shown') return throwDuty(state);
  if (cup.covered) return duty('read', 'lift-lid', [{ type: 'lift-lid' }]);
  if (!badThrowShowing(state)) return null;
  return duty('read', 'read-dice', [{ type: 'call', call: 'no-dice' }], { case: 'bad', lie: cup.dice.lie });
}
