import * as v from 'valibot';
import { judgingFor, type Duty as AnyDuty } from '../../../engine/judge';
import { defineMoveFor, type MovesIn, type Phase, type WaitMove } from '../../../engine/procedure';
import { SPOT_IDS } from '../rules/spots';
import type { SicBoState } from './state';

// What the files in `phases` are written with.

export const defineMove = defineMoveFor<SicBoState>();

/** Checks a phase's shape, and keeps the exact types of its ids. */
export function definePhase<const P extends Phase<SicBoState>>(phase: P): P {
  return phase;
}

/** A spot holds at most one bet, so a bet is named by its spot's id. */
export const spotSchema = v.picklist(SPOT_IDS);

export const CALLS = ['place-bets', 'opening', 'void'] as const;

type Call = (typeof CALLS)[number];

interface CallMove {
  readonly type: 'call';
  readonly call: Call;
}

/** What a phase can have due: one of its own `Moves`, a wait, a call, or one of the `Other` moves. */
export type DutyOf<Moves, Other = never> = AnyDuty<MovesIn<Moves> | WaitMove | CallMove | Other>;

export const { speak, judgeOf } = judgingFor<SicBoState>({ words: 'sicBo', progress: (state) => state.dome.throws });

/** Marks for calls, which several phases give. */
export const CALL_MARKS = {
  'call-missed': { severity: 'minor', then: 'stands', step: 'calls', criterion: null, skill: 'betting' },
  'needless-call': { severity: 'minor', then: 'stands', step: 'calls', criterion: null, skill: null },
} as const;
