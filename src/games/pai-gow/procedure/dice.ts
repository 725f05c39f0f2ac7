import { fixMarks, markDiceEarly } from './head-tail';
import { duty, needless, slip, speak, type Duty } from './judge';
import type { PaiGowMove } from './moves';
import { planThrow } from './plan';
import { PLACES, type PaiGowState } from './state';
import { goOnFromStub, stubReached } from './stub';

/** The lid has been lifted on a throw that still has hands to place. */
function throwInPlay(state: PaiGowState): boolean {
  return state.cup.throw === 'shown' && state.delivered < PLACES;
}

export function badThrowShowing({ cup }: PaiGowState): boolean {
  return cup.throw === 'shown' && cup.dice.lie !== 'flat';
}

export function markBadThrowRead(state: PaiGowState, by: 'total' | 'deliver' | 'shake'): void {
  state.cup.covered = false;
  slip(state, 'bad-throw-read', { case: by, lie: state.cup.dice.lie }, { of: state.cup.throws });
}

function markGoodThrowVoided(state: PaiGowState, by: 'call' | 'shake'): void {
  state.cup.covered = false;
  slip(state, 'good-throw-voided', { case: by, faces: state.cup.dice.faces });
}

/** Covering a good throw in order to shake it again is one slip, and the graver mark names it. */
function withdrawClosedEarly(state: PaiGowState): void {
  const last = state.marks.at(-1);
  if (last?.id === 'cup-closed-early' && last.action === state.actions - 1) state.marks = state.marks.slice(0, -1);
}

export function shake(state: PaiGowState): void {
  const { cup, memory } = state;
  if (throwInPlay(state)) {
    if (badThrowShowing(state)) return markBadThrowRead(state, 'shake');
    if (!cup.covered || !memory.numberCalled) {
      withdrawClosedEarly(state);
      return markGoodThrowVoided(state, 'shake');
    }
  }
  if (!cup.covered) return speak(state, 'floor', 'coverFirst');
  if (!stubReached(state)) markDiceEarly(state, 'stands');
  else if (goOnFromStub(state)) fixMarks(state);
  else return;
  cup.shakes += 1;
  cup.at = 'hand';
}

export function setDown({ cup }: PaiGowState): void {
  if (cup.at === 'hand') cup.at = 'felt';
}

function checkShakes(state: PaiGowState): void {
  const { shakes, throws } = state.cup;
  const { min, max } = state.house.shakes;
  if (shakes < min) slip(state, 'too-few-shakes', { count: shakes, min }, { of: throws });
  if (max !== null && shakes > max) slip(state, 'too-many-shakes', { shakes, min, max }, { of: throws });
}

export function checkNoMoreBets(state: PaiGowState): void {
  if (!state.memory.noMoreBets) slip(state, 'call-missed', { case: state.scenario.shuffle }, { of: 'bets' });
  state.memory.noMoreBets = true;
}

export function liftLid(state: PaiGowState): void {
  const { cup } = state;
  if (!cup.covered) return;
  if (!stubReached(state)) return markDiceEarly(state, 'stopped');
  if (!goOnFromStub(state)) return;
  if (cup.throw === 'none' || (cup.throw === 'refused' && cup.shakes > 0)) {
    fixMarks(state);
    checkShakes(state);
    checkNoMoreBets(state);
    cup.dice = planThrow(state, state.deal, cup.throws);
    cup.throws += 1;
    cup.throw = 'shown';
  }
  cup.covered = false;
  cup.shakes = 0;
  cup.at = 'felt';
}

export function cover(state: PaiGowState): void {
  if (state.cup.covered) return;
  if (throwInPlay(state) && !badThrowShowing(state)) slip(state, 'cup-closed-early', { delivered: state.delivered });
  state.cup.covered = true;
}

export function callNoDice(state: PaiGowState): void {
  if (badThrowShowing(state)) state.cup.throw = 'refused';
  else if (throwInPlay(state)) markGoodThrowVoided(state, 'call');
  else if (state.cup.throw !== 'refused') needless(state, { case: 'no-dice' });
}

export function diceDuty(state: PaiGowState): Duty | null {
  const { cup, memory, house } = state;
  if (state.scenario.shuffle !== 'hand') return null;
  if (cup.throw === 'shown') {
    if (memory.numberCalled) return null;
    if (cup.covered) return duty('read', 'liftLid', [{ type: 'lift-lid' }]);
    if (!badThrowShowing(state)) return null;
    return duty('read', 'readDice', [{ type: 'call', call: 'no-dice' }], { case: 'bad', lie: cup.dice.lie });
  }
  if (!cup.covered) return duty('shake', 'coverAgain', [{ type: 'cover' }]);
  const call: PaiGowMove[] = memory.noMoreBets ? [] : [{ type: 'call', call: 'no-more-bets' }];
  const shakes = { min: house.shakes.min, ...(house.shakes.max !== null && { case: 'range', max: house.shakes.max }) };
  if (cup.shakes < house.shakes.min) return duty('shake', 'shake', [{ type: 'shake' }, ...call], shakes);
  if (cup.at === 'hand') return duty('shake', 'setDown', [{ type: 'set-down' }, ...call]);
  return call.length > 0 ? duty('shake', 'noMoreBets', call) : duty('read', 'liftLid', [{ type: 'lift-lid' }]);
}
