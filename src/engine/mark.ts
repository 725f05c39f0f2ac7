import type { Facts } from './phrase';

export const SEVERITIES = ['minor', 'major', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const POINTS_OFF: Readonly<Record<Severity, number>> = { minor: 2, major: 10, critical: 25 };

/** One slip. Its words are `<game>.mark.<id>.title`, `.did`, `.due` and `.why`, filled in from `facts`. */
export interface Mark {
  readonly id: string;
  readonly severity: Severity;
  /** The step of the procedure that it belongs to. Its name is `<game>.step.<step>`. */
  readonly step: string;
  /** The index of the action at which it was noticed. */
  readonly action: number;
  readonly facts: Facts;
}

export function score(marks: readonly Pick<Mark, 'severity'>[]): number {
  return Math.max(0, 100 - marks.reduce((sum, mark) => sum + POINTS_OFF[mark.severity], 0));
}
