import { integerSchema } from '../../../../engine/integer-schema';
import { pressesDue } from '../house';
import { defineMove, definePhase, judgeOf, type DutyOf } from '../phase';
import type { SicBoState } from '../state';
import { checkReadable, resultPhase } from './result';
import { checkAllSettled, settlingPhase } from './settling';

// The dealer covers the dome, fastens its clasps and shakes the dice.

const marks = {
  'clasp-open': { severity: 'major', then: 'stands', step: 'cover', criterion: 'cover', skill: 'shake' },
  'shaken-uncovered': { severity: 'critical', then: 'stopped', step: 'shake', criterion: 'cover', skill: 'shake' },
  'shaken-again': { severity: 'critical', then: 'stopped', step: 'shake', criterion: 'bell', skill: 'betting' },
} as const;

const duties = {
  cover: { step: 'cover', words: 'cover' },
  clasps: { step: 'cover', words: 'clasps' },
  press: { step: 'shake', words: 'press', skill: 'shake' },
} as const;

const { slip, wasMarked, duty } = judgeOf({ ...marks, ...resultPhase.marks, ...settlingPhase.marks }, duties);

/**
 * The automatic sign lights soon after a full shake, and later after too few presses, so that the dealer can finish.
 */
const SIGN_MS = { shaken: 1000, short: 10_000 };

function cover(state: SicBoState): void {
  const { dome } = state;
  if (dome.covered) return;
  if (dome.throw === 'shown') {
    if (!checkReadable(state, 'cover')) return;
    // Covering the dice after wrongly calling the round void is part of the same slip.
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

function clasp({ dome }: SicBoState, side: number): void {
  if (dome.covered) dome.clasps = dome.clasps.map((fastened, each) => (each === side ? !fastened : fastened));
}

function press(state: SicBoState): void {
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

const moves = {
  cover: defineMove({}, cover),
  /** Fasten or undo the left (0) or right (1) clasp. */
  clasp: defineMove({ side: integerSchema(0, 1) }, (state, { side }) => clasp(state, side)),
  /** Press the handle, or the button of the electric shaker. */
  press: defineMove({}, press),
};

type Duty = DutyOf<typeof moves>;

function due({ dome, betting, house }: SicBoState): Duty | null {
  if (dome.throw === 'shown' || betting !== 'closed') return null;
  if (!dome.covered) return duty('cover', [{ type: 'cover' }], dome.throw === 'void' ? { case: 'void' } : {});
  const open = [0, 1].filter((side) => !dome.clasps[side]);
  if (open.length > 0)
    return duty(
      'clasps',
      open.map((side) => ({ type: 'clasp', side })),
      { side: open[0] ?? 0 },
    );
  if (dome.presses >= pressesDue(house)) return null;
  return duty('press', [{ type: 'press' }], { case: house.shaker, presses: dome.presses });
}

export const domePhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {
    cover: { notStarted: ({ dome }) => !dome.covered },
    shake: { notStarted: ({ dome }) => dome.presses === 0 },
  },
});
