import type { Blueprint } from '../../engine/exam';
import { score } from '../../engine/mark';
import { countsTowardsGrade, gradeCompetences, type CompetenceGrade } from './competence';
import { markMatcher, type ItemOutcome, type MarkRef } from './item-outcome';

export type GradingRule = 'competence' | 'mean';

export function ruleOf({ grading }: Pick<Blueprint, 'grading'>): GradingRule {
  return grading ?? 'mean';
}

export interface GradedPart {
  readonly kind: string;
  /** The indexes of its items. */
  readonly items: readonly number[];
  /** It counts only when the exam is graded by the mean. */
  readonly score: number;
}

export interface Grade {
  readonly rule: GradingRule;
  readonly parts: readonly GradedPart[];
  /** Empty when the exam is graded by the mean. */
  readonly competences: readonly CompetenceGrade[];
  /** Rounded down to one decimal, so that a near miss never shows as the pass mark. */
  readonly score: number;
  /** The marks that fail the exam outright. */
  readonly failedOn: readonly MarkRef[];
  /** Whether every item that counts was finished. */
  readonly complete: boolean;
  readonly passed: boolean;
}

export function downToTenths(value: number): number {
  // The small addition stops floating-point error from turning exactly 80 into 79.9.
  return Math.floor(value * 10 + 1e-6) / 10;
}

/**
 * Each round is one part with its own score, which is 0 if it is unfinished. All quick items of one kind are one part.
 * Its score is the share of them that were finished with no more than minor marks.
 */
function partsOf(outcomes: readonly ItemOutcome[]): GradedPart[] {
  const items = outcomes.map((outcome, item) => ({ ...outcome, item }));
  const rounds = items
    .filter(({ quick }) => !quick)
    .map(({ kind, item, complete, marks }) => ({ kind, items: [item], score: complete ? score(marks) : 0 }));
  const sets = [...new Set(items.filter(({ quick }) => quick).map(({ kind }) => kind))].map((kind) => {
    const set = items.filter((each) => each.kind === kind);
    const right = set.filter(({ complete, marks }) => complete && marks.every(({ severity }) => severity === 'minor'));
    return { kind, items: set.map(({ item }) => item), score: (100 * right.length) / set.length };
  });
  return [...rounds, ...sets];
}

function shareRight(competences: readonly CompetenceGrade[]): number {
  const total = (field: 'right' | 'chances'): number => competences.reduce((sum, each) => sum + each[field], 0);
  return (100 * total('right')) / Math.max(1, total('chances'));
}

/** Grades an attempt by competence or by the mean, as its blueprint says. An abandoned attempt never passes. */
export function gradeExam(
  blueprint: Blueprint,
  outcomes: readonly ItemOutcome[],
  abandoned: boolean,
  waived: readonly MarkRef[] = [],
): Grade {
  const rule = ruleOf(blueprint);
  const isWaived = markMatcher(waived);
  const afterWaivers = outcomes.map((outcome, item) => ({
    ...outcome,
    marks: outcome.marks.filter((_, mark) => !isWaived(item, mark)),
  }));
  const parts = partsOf(afterWaivers);
  const competences = rule === 'competence' ? gradeCompetences(outcomes, waived) : [];
  const mean = parts.reduce((sum, part) => sum + part.score, 0) / parts.length;
  const earned = downToTenths(rule === 'competence' ? shareRight(competences) : mean);
  const failedOn = outcomes.flatMap(({ marks }, item) =>
    marks.flatMap(({ id }, mark) => (blueprint.failOn.includes(id) && !isWaived(item, mark) ? { item, mark } : [])),
  );
  const counts = countsTowardsGrade(outcomes, waived);
  const complete = outcomes.every((outcome) => outcome.complete || !counts(outcome));
  const shown = rule === 'mean' || (complete && competences.every((competence) => competence.shown));
  return {
    rule,
    parts: parts.map((part) => ({ ...part, score: downToTenths(part.score) })),
    competences,
    score: earned,
    failedOn,
    complete,
    passed: !abandoned && failedOn.length === 0 && shown && earned >= blueprint.passMark,
  };
}
