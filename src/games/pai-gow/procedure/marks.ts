import type { Slip } from '../../../engine/game';
import type { Severity } from '../../../engine/mark';

export const STEPS = [
  'bets',
  'bank',
  'shuffle',
  'load',
  'deal',
  'stub',
  'head-tail',
  'shake',
  'read',
  'deliver',
  'cup',
  'dead-hands',
  'dragon',
  'set',
  'bank-hand',
  'settle',
  'side-bets',
  'bank-net',
  'gather',
  'calls',
] as const;
export type Step = (typeof STEPS)[number];

export interface MarkKind {
  readonly severity: Severity;
  readonly then: Slip['then'];
  readonly step: Step;
}

/** Every slip that the judge knows, with what usually follows it. The ids are stored in records: never rename one. */
export const MARKS = {
  'bets-not-down': { severity: 'minor', then: 'stands', step: 'bets' },
  'bet-outside-limits': { severity: 'major', then: 'stopped', step: 'bets' },
  'shuffle-order': { severity: 'major', then: 'stands', step: 'shuffle' },
  'deal-direction': { severity: 'minor', then: 'stands', step: 'deal' },
  misdeal: { severity: 'major', then: 'void', step: 'deal' },
  'stub-not-shown': { severity: 'major', then: 'stands', step: 'stub' },
  'stub-ignored': { severity: 'critical', then: 'void', step: 'stub' },
  'stub-early': { severity: 'major', then: 'stopped', step: 'stub' },
  'head-tail': { severity: 'major', then: 'stands', step: 'head-tail' },
  'too-few-shakes': { severity: 'major', then: 'stands', step: 'shake' },
  'too-many-shakes': { severity: 'minor', then: 'stands', step: 'shake' },
  'call-missed': { severity: 'minor', then: 'stands', step: 'calls' },
  'bad-throw-read': { severity: 'critical', then: 'stopped', step: 'read' },
  'good-throw-voided': { severity: 'critical', then: 'stopped', step: 'read' },
  'wrong-total': { severity: 'major', then: 'stopped', step: 'read' },
  'wrong-seat': { severity: 'critical', then: 'stopped', step: 'deliver' },
  'delivery-order': { severity: 'critical', then: 'stopped', step: 'deliver' },
  'late-bet': { severity: 'critical', then: 'stopped', step: 'deliver' },
  'cup-closed-early': { severity: 'major', then: 'stands', step: 'deliver' },
  'cup-not-away': { severity: 'minor', then: 'stands', step: 'cup' },
  'dead-hand': { severity: 'major', then: 'stopped', step: 'dead-hands' },
  'opened-early': { severity: 'critical', then: 'stopped', step: 'set' },
  'house-way': { severity: 'critical', then: 'stopped', step: 'set' },
  'settle-order': { severity: 'minor', then: 'stands', step: 'settle' },
  'wrong-result': { severity: 'critical', then: 'stopped', step: 'settle' },
  'wrong-pay': { severity: 'critical', then: 'stopped', step: 'settle' },
  'bank-request': { severity: 'major', then: 'stopped', step: 'bank' },
  'bank-allowed': { severity: 'critical', then: 'stopped', step: 'bank' },
  'house-bet': { severity: 'major', then: 'stopped', step: 'bank' },
  'cup-handover': { severity: 'major', then: 'stopped', step: 'shake' },
  'lid-reach': { severity: 'major', then: 'stands', step: 'read' },
  'banker-early': { severity: 'major', then: 'stands', step: 'set' },
  'banker-first': { severity: 'major', then: 'stopped', step: 'bank-hand' },
  'banker-foul': { severity: 'critical', then: 'stopped', step: 'bank-hand' },
  'bank-hand-left': { severity: 'minor', then: 'stands', step: 'bank-hand' },
  'dice-tampered': { severity: 'critical', then: 'stopped', step: 'read' },
  'exposed-card': { severity: 'critical', then: 'void', step: 'deal' },
  'machine-fault': { severity: 'critical', then: 'void', step: 'load' },
  'help-ignored': { severity: 'major', then: 'stopped', step: 'set' },
  fold: { severity: 'major', then: 'stopped', step: 'settle' },
  'envy-button': { severity: 'major', then: 'stopped', step: 'bets' },
  'dragon-hand': { severity: 'major', then: 'stopped', step: 'dragon' },
  'needless-call': { severity: 'minor', then: 'stands', step: 'calls' },
} as const satisfies Record<string, MarkKind>;

export type MarkId = keyof typeof MARKS;
