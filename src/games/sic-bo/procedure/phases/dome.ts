import { checkBets, stopBetting } from './betting';
import { pressesDue } from '../house';
import { duty, slip, wasMarked, type Duty } from '../marks';
import { checkReadable } from './result';
import { checkAllSettled } from './settling';
import type { SicBoState } from '../state';

/** The automatic sign lights soon after a full shake, and gives a dealer who stops short time to go on. */
const SIGN_MS = { shaken: 1000, short: 10_000 };

export function cover(state: SicBoState): void {
  const { dome } = state;
  if (dome.covered) return;
  if (dome.throw === 'shown') {
    if (!checkReadable(state, 'cover')) return;
    // A dealer who has called the round void goes on to cover it.
    const voiding = wasMarked(state, 'good-throw-voided') && !state.memory.announced;
    const follows = voiding || wasMarked(state, 'wrong-key');
    if (!state.lit) return slip(state, 'settled-early', { case: 'cover' }, { follows });
  }
  if (dome.throw !== 'void' && !checkAllSettled(state)) return;
  // Covering a round that is paid starts the next one, so it ends this.
  if (dome.throw === 'shown') state.complete = true;
  if (dome.throw === 'old') state.bets = [];
  dome.covered = true;
  dome.presses = 0;
  state.lit = null;
}

export function clasp({ dome }: SicBoState, side: number): void {
  if (dome.covered) dome.clasps = dome.clasps.map((fastened, each) => (each === side ? !fastened : fastened));
}

export function press(state: SicBoState): void {
  const { dome } = state;
  if (!dome.covered) return slip(state, 'shaken-uncovered');
  if (state.betting !== 'closed') {
    // Until a chip is down, one more press harms nobody.
    if (state.bets.length > 0) slip(state, 'shaken-again');
    return;
  }
  if (dome.clasps.includes(false)) slip(state, 'clasp-open', {}, { of: dome.throws });
  dome.presses += 1;
  dome.throw = 'hidden';
  if (state.house.sign !== 'automatic') return;
  state.memory.signAt = state.clock + SIGN_MS[dome.presses < pressesDue(state.house) ? 'short' : 'shaken'];
}

export function liftLid(state: SicBoState): void {
  const { dome, memory } = state;
  if (!dome.covered) return;
  if (dome.throw === 'hidden') {
    if (state.betting === 'closed') return slip(state, 'lid-early');
    if (!checkBets(state)) return;
    if (state.betting === 'open' && !memory.rang) slip(state, 'no-bell', {}, { of: dome.throws });
    else if (!memory.openingCalled) slip(state, 'call-missed', { case: 'opening' }, { of: dome.throws });
    stopBetting(state, true);
    dome.dice = state.plan.throws[dome.throws] ?? dome.dice;
    dome.throws += 1;
    dome.throw = 'shown';
  }
  dome.covered = false;
  dome.clasps = [false, false];
}

export function domeDuty({ dome, betting, house }: SicBoState): Duty | null {
  if (dome.throw === 'shown' || betting !== 'closed') return null;
  if (!dome.covered) return duty('cover', 'cover', [{ type: 'cover' }], dome.throw === 'void' ? { case: 'void' } : {});
  const open = [0, 1].filter((side) => !dome.clasps[side]);
  if (open.length > 0)
    return duty(
      'cover',
      'clasps',
      open.map((side) => ({ type: 'clasp', side })),
      { side: open[0] ?? 0 },
    );
  if (dome.presses >= pressesDue(house)) return null;
  return duty('shake', 'press', [{ type: 'press' }], { case: house.shaker, presses: dome.presses });
}
