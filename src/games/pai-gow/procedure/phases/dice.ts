import { pick } from '../../../../engine/random';
import { chance } from '../chance';
import { firstTime, needless, slip, speak } from '../judge';
import { planThrow } from '../plan';
import { PLACES, whoIs, type PaiGowState } from '../state';

/** The lid has been lifted on a throw that still has hands to place. */
export function throwInPlay(state: PaiGowState): boolean {
  return state.cup.throw === 'shown' && state.delivered < PLACES;
}

export function badThrowShowing({ cup }: PaiGowState): boolean {
  return cup.throw === 'shown' && cup.dice.lie !== 'flat';
}

export function tampering(state: PaiGowState): 'out' | 'touched' | null {
  if (state.cup.stray) return 'out';
  return whoIs(state, 'touches-die') === null ? null : 'touched';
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
  const toucher = state.places[whoIs(state, 'touches-die') ?? -1]?.player;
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

export function markGoodThrowVoided(state: PaiGowState, by: 'call' | 'shake'): void {
  state.cup.covered = false;
  slip(state, 'good-throw-voided', { case: by, faces: state.cup.dice.faces });
}

export function showThrow(state: PaiGowState): void {
  const { cup } = state;
  cup.dice = planThrow(state, state.deal, cup.throws);
  cup.throws += 1;
  cup.throw = 'shown';
  const touch = cup.dice.lie === 'flat' && chance(state, 'die-touched', state.deal);
  if (!touch || !firstTime(state, 'die-touched')) return;
  const player = state.places[pick(touch, state.plan.players).place]?.player;
  if (player) player.doing = 'touches-die';
}

export function callNoDice(state: PaiGowState): void {
  // Calling off dice that were tampered with shows that the dealer saw it, but only the floor can clear them.
  if (tampering(state)) speak(state, 'floor', 'callMe');
  else if (badThrowShowing(state)) state.cup.throw = 'refused';
  else if (throwInPlay(state)) markGoodThrowVoided(state, 'call');
  else if (state.cup.throw !== 'refused') needless(state, { case: 'no-dice' });
}
