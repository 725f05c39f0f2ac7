import type { MarkRef, Outcome } from './outcome';

/** The figures of the rule that grades by competence. The cover page and the manual state them. */
export const COMPETENCE_RULE = {
  /** A criterion forgives one slip in so many chances, and always the first. A competence forgives one more. */
  chancesToASlip: 20,
  /** A slip needs no second look once its situation has gone right so many times. */
  rightEnough: 4,
  mostLooks: 2,
} as const;

/** Why a criterion was not shown. */
export type CriterionFault = 'habit' | 'second-look' | 'unfinished';

export interface CriterionGrade {
  readonly id: string;
  readonly chances: number;
  readonly right: number;
  /** The slips that stand. */
  readonly slips: readonly MarkRef[];
  readonly fault: CriterionFault | null;
}

export interface CompetenceGrade {
  readonly id: string;
  readonly criteria: readonly CriterionGrade[];
  readonly chances: number;
  readonly right: number;
  /** Its slips are at different criteria, and each could be forgiven, but not all of them. */
  readonly tooManySlips: boolean;
  readonly shown: boolean;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

function forgivenIn(chances: number): number {
  return Math.max(1, Math.ceil(chances / COMPETENCE_RULE.chancesToASlip));
}

function slipsAt(criterion: string, { tallies = [] }: Outcome, item: number, waived: readonly MarkRef[]): MarkRef[] {
  return tallies
    .flatMap((tally) => (tally.criterion === criterion ? tally.slips : []))
    .filter(({ mark }) => !waived.some((ref) => ref.item === item && ref.mark === mark))
    .map(({ mark }) => ({ item, mark }));
}

/** False for a second look that was left unfinished, once the slip that called for it has been waived. */
export function counts(outcome: Outcome, outcomes: readonly Outcome[], waived: readonly MarkRef[]): boolean {
  const { look, complete } = outcome;
  if (look === undefined || complete) return true;
  const slips = (ignoring: readonly MarkRef[]): number =>
    sum(outcomes.map((each, item) => (each.look === undefined ? slipsAt(look, each, item, ignoring).length : 0)));
  return slips([]) === 0 || slips(waived) > 0;
}

function gradeCriterion(id: string, outcomes: readonly Outcome[], waived: readonly MarkRef[]): CriterionGrade {
  const own = outcomes.flatMap(({ tallies = [] }) => tallies.filter(({ criterion }) => criterion === id));
  const chances = sum(own.map((tally) => tally.chances));
  const unreached = sum(own.map((tally) => tally.unreached));
  const slips = outcomes.flatMap((outcome, item) => slipsAt(id, outcome, item, waived));
  const faults: [CriterionFault, boolean][] = [
    ['habit', slips.length > forgivenIn(chances)],
    ['second-look', slips.some(({ item }) => outcomes[item]?.look === id)],
    ['unfinished', unreached > 0],
  ];
  const fault = faults.find(([, found]) => found)?.[0] ?? null;
  return { id, chances, right: Math.max(0, chances - unreached - slips.length), slips, fault };
}

/** Each competence that an exam gave a chance to show, by itself. They come in the order in which they were met. */
export function gradeCompetences(all: readonly Outcome[], waived: readonly MarkRef[] = []): CompetenceGrade[] {
  const outcomes = all.map((outcome) => (counts(outcome, all, waived) ? outcome : { ...outcome, tallies: [] }));
  const groups = new Map<string, Set<string>>();
  for (const { competence, criterion } of outcomes.flatMap(({ tallies = [] }) => tallies))
    groups.set(competence, (groups.get(competence) ?? new Set<string>()).add(criterion));
  return [...groups].map(([id, ids]) => {
    const criteria = [...ids].map((criterion) => gradeCriterion(criterion, outcomes, waived));
    const chances = sum(criteria.map((each) => each.chances));
    const sound = criteria.every(({ fault }) => fault === null);
    const forgiven = 1 + Math.max(...criteria.map((each) => forgivenIn(each.chances)));
    const tooManySlips = sound && sum(criteria.map(({ slips }) => slips.length)) > forgiven;
    const right = sum(criteria.map((each) => each.right));
    return { id, criteria, chances, right, tooManySlips, shown: sound && !tooManySlips };
  });
}
