import { judgeFor, type Duty as AnyDuty, type MarkKind } from '../../../engine/judge';
import { DUTIES, type DutyId } from './duties';
import type { SicBoMove } from './moves';
import type { SicBoState } from './state';

export const STEPS = ['cover', 'shake', 'open', 'limits', 'bell', 'read', 'result', 'take', 'pay', 'calls'] as const;
export type Step = (typeof STEPS)[number];

/** The ids are stored in records: never rename one. */
export const MARKS = {
  'winner-unpaid': { severity: 'critical', then: 'stopped', step: 'pay' },
  'clasp-open': { severity: 'major', then: 'stands', step: 'cover' },
  'shaken-uncovered': { severity: 'critical', then: 'stopped', step: 'shake' },
  'too-few-presses': { severity: 'major', then: 'stands', step: 'shake' },
  'opened-early': { severity: 'critical', then: 'stopped', step: 'open' },
  'over-limit': { severity: 'major', then: 'stopped', step: 'limits' },
  'void-rule': { severity: 'major', then: 'stopped', step: 'limits' },
  'no-bell': { severity: 'major', then: 'stands', step: 'bell' },
  'call-missed': { severity: 'minor', then: 'stands', step: 'calls' },
  'late-bet': { severity: 'critical', then: 'stopped', step: 'bell' },
  'shaken-again': { severity: 'critical', then: 'stopped', step: 'shake' },
  'lid-early': { severity: 'critical', then: 'stopped', step: 'open' },
  'bad-throw-read': { severity: 'critical', then: 'stopped', step: 'read' },
  'good-throw-voided': { severity: 'critical', then: 'stopped', step: 'read' },
  'wrong-announcement': { severity: 'major', then: 'stopped', step: 'result' },
  'wrong-key': { severity: 'critical', then: 'stopped', step: 'result' },
  'settled-early': { severity: 'major', then: 'stopped', step: 'result' },
  'winner-taken': { severity: 'critical', then: 'stopped', step: 'take' },
  'loser-left': { severity: 'critical', then: 'stopped', step: 'take' },
  'paid-early': { severity: 'major', then: 'stands', step: 'pay' },
  'loser-paid': { severity: 'critical', then: 'stopped', step: 'pay' },
  'wrong-pay': { severity: 'critical', then: 'stopped', step: 'pay' },
  'wrong-winners': { severity: 'major', then: 'stopped', step: 'result' },
  'needless-call': { severity: 'minor', then: 'stands', step: 'calls' },
} as const satisfies Record<string, MarkKind<Step>>;

export type MarkId = keyof typeof MARKS;
export type Duty = AnyDuty<SicBoMove>;

export const { slip, slipAgain, wasMarked, speak, duty } = judgeFor<SicBoState, SicBoMove, MarkId, Step, DutyId>(
  'sicBo',
  MARKS,
  DUTIES,
  (state) => state.dome.throws,
);
